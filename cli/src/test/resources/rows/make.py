"""Writes the files of this folder with the tools that people use.

Needs pandas, pyarrow, polars, duckdb, pyspark, openpyxl, xlsxwriter, xlwt, odfpy, msoffcrypto-tool and LibreOffice.
"""
import datetime as dt
import shutil
import subprocess
import uuid
from decimal import Decimal
from pathlib import Path

import duckdb
import msoffcrypto.format.ooxml
import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import xlsxwriter
import xlwt
from pyspark.sql import SparkSession

for folder in ["same", "odd"]:
    shutil.rmtree(folder, ignore_errors=True)
    Path(folder).mkdir()

# Everything in same/ holds the table of same.csv.
frame = pd.DataFrame({
    "variant": ["A", "A", "A", "A", "B é", "B é", "B é", "C/1"],
    "successes": [3, 17, None, 8, 21, 5, 12, 30],
    "trials": [41, 96, 57, 63, 110, 38, 77, 152],
    "x": [1.5, -2.25, 0.125, 1234.5, 7.75, 3.0, 1.625, 0.5],
})
frame.to_csv("same.csv", index=False)
table = pa.Table.from_pandas(frame)
nested = table.add_column(0, "tags", pa.array([[{"a": 1, "b": [2, 3]}]] * 8)).add_column(2, "pair", pa.array([{"u": 1, "v": "w"}] * 8))

frame.set_axis([9, 4, 7, 1, 3, 8, 2, 6]).to_parquet("same/pandas-index.parquet")
frame.astype({"variant": "category", "successes": "Int64", "trials": "uint8", "x": "float32"}).to_parquet("same/pandas-types.parquet")
for codec in ["none", "gzip", "zstd", "lz4", "brotli"]:
    pq.write_table(table, f"same/arrow-{codec}.parquet", compression=codec, row_group_size=3, store_schema=False, write_page_checksum=True)
pq.write_table(nested, "same/arrow-nested.parquet")
pq.write_table(table, "same/arrow-v2.parquet", data_page_version="2.0", use_dictionary=False, data_page_size=1, write_batch_size=2,
               column_encoding={"variant": "DELTA_BYTE_ARRAY", "trials": "DELTA_BINARY_PACKED", "x": "BYTE_STREAM_SPLIT"})
pl.from_pandas(frame).cast({"variant": pl.Categorical, "successes": pl.UInt32, "trials": pl.UInt64}).write_parquet("same/polars.parquet")
duckdb.sql("copy (select variant, successes::decimal(9,2) successes, trials::decimal(38,10) trials, x::decimal(18,3) x from frame)"
           " to 'same/duckdb-decimals.parquet'")
duckdb.sql("copy frame to 'same/duckdb-v2.parquet' (parquet_version v2, compression zstd)")
duckdb.sql("copy frame to 'same/duckdb-partitions' (format parquet, partition_by (variant))")
pq.write_to_dataset(table, "same/arrow-partitions", partition_cols=["variant"], basename_template="part-{i}.parquet")
Path("same/parts").mkdir()
pq.write_table(table.slice(0, 0), "same/parts/part-0.parquet")
pq.write_table(table.slice(0, 5), "same/parts/part-1.parquet")
pq.write_table(table.slice(5).select([3, 2, 1, 0]), "same/parts/part-2.parquet")
Path("same/parts/_SUCCESS").touch()
Path("same/parts/.part-1.parquet.crc").write_text("crc")

spark = SparkSession.builder.master("local[1]").config("spark.ui.enabled", "false").config("spark.driver.host", "127.0.0.1").getOrCreate()
rows = spark.read.csv("same.csv", header=True, inferSchema=True)
rows.write.parquet("same/spark-lz4", compression="lz4")

frame.to_json("same/pandas.jsonl", orient="records", lines=True)
frame.to_json("same/pandas-array.json", orient="records", indent=2)
frame.to_csv("same/pandas.csv.gz", index=False, compression={"method": "gzip", "mtime": 0})
frame.to_json("same/pandas.jsonl.gz", orient="records", lines=True, compression={"method": "gzip", "mtime": 0})

frame.to_excel("same/pandas-openpyxl.xlsx", engine="openpyxl")
frame.set_index(["variant", "trials"]).to_excel("same/pandas-merged.xlsx", engine="xlsxwriter")
pl.from_pandas(frame).write_excel("same/polars.xlsx")

book = openpyxl.Workbook()
book.active.title = "Lookup"
book.active.append(["variant", "successes", "trials", "x"])
book.active.sheet_state = "hidden"
sheet = book.create_sheet("Data")
book.create_sheet("Empty")
book.active = 1
sheet["B2"] = "Orders in March"
sheet.merge_cells("B2:F2")
for row, cells in enumerate([list(frame)] + frame.values.tolist(), 4):
    for column, value in enumerate(cells, 3):
        is_text = column == 5 or (column == 6 and row % 2 == 0)
        value = "#N/A" if pd.isna(value) else str(value).replace(".", ",") if is_text else value
        sheet.cell(row, column, value).number_format = '0.0% "done"' if column == 6 else "General"
sheet["H6"] = "=1/0"
book.save("same/openpyxl-titles.xlsx")
subprocess.run(["soffice", "--headless", "--convert-to", "xlsx", "--outdir", "odd", "same/openpyxl-titles.xlsx"], check=True)
shutil.move("odd/openpyxl-titles.xlsx", "same/libreoffice.xlsx")

with xlsxwriter.Workbook("same/formulas.xlsx") as book:
    sheet = book.add_worksheet()
    sheet.write_row(0, 0, list(frame))
    for row, (variant, successes, trials, x) in enumerate(frame.values, 1):
        sheet.write_formula(row, 0, f'="{variant}"', None, variant)
        sheet.write_formula(row, 1, "=NA()" if pd.isna(successes) else f"={successes}", None, "#N/A" if pd.isna(successes) else successes)
        sheet.write_formula(row, 2, f"={trials}/10*10", None, float(np.nextafter(trials, 0)))
        sheet.write_number(row, 3, x)

# Each file in odd/ has a test of its own.
moments = [dt.datetime(2024, 1, 31), dt.datetime(2024, 2, 1, 9, 30)]
pq.write_table(pa.table({
    "x": [1.0, 4.0],
    "date": [moment.date() for moment in moments],
    "nanos": pa.array(moments, pa.timestamp("ns")),
    "millis": pa.array(moments, pa.timestamp("ms", "UTC")),
    "time": [moment.time() for moment in moments],
    "flag": [True, False],
    "dose": pa.array([0.1, 2], pa.float32()),
    "day": [20240131.0, 20240201.0],
    "price": [Decimal("-1.50"), Decimal("2.25")],
    "id": pa.array([uuid.UUID(int=1).bytes, uuid.UUID(int=2).bytes], pa.uuid()),
    "country": ["NA", "DE"],
    "u32": pa.array([4_000_000_000, 1], pa.uint32()),
    "u64": pa.array([2**64 - 1, 1], pa.uint64()),
    "i64": [2**53 + 1, -1],
    "nan": [1.0, float("nan")],
    "wait": [dt.timedelta(hours=1), dt.timedelta(hours=2)],
    "list": [[1], [2]],
}), "odd/types.parquet")
pq.write_table(pa.table({"x": [1.0, 4.0], "when": moments}), "odd/int96.parquet", flavor="spark")
n = 60_000
pq.write_table(pa.table({"name": [f"n{i // 5000}" for i in range(n)] + ["Total"], "count": [i % 7 for i in range(n)] + [179_994]}),
               "odd/long-total.parquet", row_group_size=45_000, compression="zstd")
pq.write_table(pa.table({"x": np.zeros(9_000_000)}), "odd/bomb.parquet", compression="zstd", use_dictionary=False, write_statistics=False,
               row_group_size=10**7, data_page_size=10**8, write_batch_size=10**7, max_rows_per_page=10**7)

with pd.ExcelWriter("odd/sheets.xlsx", engine="openpyxl") as writer:
    def add(title, **columns):
        pd.DataFrame(columns).to_excel(writer, sheet_name=title, index=False)
    add("Types", x=[1, 4], date=[moment.date() for moment in moments], when=moments, flag=[True, False])
    add("Total", name=["a", "b", "c", "Total"], x=[120, 345, 218, 683])
    add("Formula", x=[1, "=A2*2"])
    add("Error", x=[1, 2], name=["a", "#DIV/0!"])
    pd.DataFrame({"x": [5, 5], "name": ["a", "b"], "y": [1, 2]}).set_index(["x", "name"]).to_excel(writer, sheet_name="Merged")
pd.DataFrame({"x": [1, "=A2*2"]}).to_excel("odd/placeholder.xlsx", engine="xlsxwriter", index=False)
frame.to_excel("odd/open.ods")
book = xlwt.Workbook()
book.add_sheet("Data").write(0, 0, "x")
book.save("odd/old.xls")
with open("same/polars.xlsx", "rb") as plain, open("odd/password.xlsx", "wb") as locked:
    msoffcrypto.format.ooxml.OOXMLFile(plain).encrypt("open sesame", locked)

i = pl.int_range(70_000)
pl.select(
    g=pl.format("g{}", i * i % 7 % 3), successes=pl.when(i % 997 != 0).then(i % 5), trials=i * 0 + 4.0, fewer=4 - i // 65_000
).write_parquet("odd/blocks.parquet", row_group_size=30_000, data_page_size=20_000, statistics=False)

# The launcher reads these once, to archive the classes of each format.
rehearsal = Path("../../../main/resources/dev/conjugate/cli/rehearsal")
i = pl.int_range(4000)
rows = pl.select(variant=pl.format("g{}", i % 3), successes=i % 2, trials=2.0 + i % 5)
rows.write_parquet(rehearsal / "rows.parquet", statistics=False)
shutil.copy("same/pandas.jsonl.gz", rehearsal / "rows.jsonl.gz")
shutil.copy("same/polars.xlsx", rehearsal / "rows.xlsx")
