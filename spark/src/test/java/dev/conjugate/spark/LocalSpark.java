package dev.conjugate.spark;

import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataTypes;

/** The one session of all tests. Kryo is on and strict, and a failure of generated code is not papered over. */
final class LocalSpark {
    static final SparkSession SESSION = SparkSession.builder()
            .master("local[2]")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .config("spark.sql.extensions", ConjugateExtensions.class.getName())
            .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
            .config("spark.kryo.registrationRequired", true)
            // Spark itself needs these to read the schema of any Parquet file with an array or a boolean.
            .config(
                    "spark.kryo.classesToRegister",
                    ArrayType.class.getName() + ","
                            + DataTypes.BooleanType.getClass().getName())
            .config("spark.sql.codegen.fallback", false)
            .config("spark.sql.shuffle.partitions", 2)
            .config(
                    "spark.sql.warehouse.dir",
                    Path.of("target", "warehouse").toAbsolutePath().toString())
            .getOrCreate();

    private LocalSpark() {}

    /** A session with its own settings and views, on the same executor. */
    static SparkSession with(String setting, String value) {
        SparkSession session = SESSION.newSession();
        session.conf().set(setting, value);
        return session;
    }
}
