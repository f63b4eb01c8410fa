package dev.conjugate.cli.parquet;

import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.arrow.flatbuf.Field;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.flatbuf.Schema;
import org.apache.arrow.flatbuf.Type;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;

/** Pandas and Polars store a duration as a plain number, and say what it is only in an Arrow schema beside it. */
final class ArrowTypes {
    private static final int CONTINUATION = -1;

    private ArrowTypes() {}

    /** The names of the columns that hold durations. */
    static Set<String> durations(FileMetaData footer) {
        Set<String> names = new HashSet<>();
        for (KeyValue pair : Objects.requireNonNullElse(footer.getKey_value_metadata(), List.<KeyValue>of())) {
            if (pair.getKey().equals("ARROW:schema")) {
                ByteBuffer bytes = ByteBuffer.wrap(Base64.getMimeDecoder().decode(pair.getValue()));
                // The message follows its length, which newer writers put after a marker.
                bytes.position(bytes.getInt(0) == CONTINUATION ? 2 * Integer.BYTES : Integer.BYTES);
                var schema = (Schema) Message.getRootAsMessage(bytes).header(new Schema());
                for (int i = 0; i < schema.fieldsLength(); i++) {
                    Field field = schema.fields(i);
                    if (field.typeType() == Type.Duration) {
                        names.add(field.name());
                    }
                }
            }
        }
        return names;
    }
}
