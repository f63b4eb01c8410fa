package dev.conjugate.cli.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class StagedPartsTest {
    @Test
    void partsJoinInTurnAndHaveNoNameThatAnInterruptCouldLeave(@TempDir Path directory) {
        Path name = directory.resolve("whole");
        try (var file = StagedFile.create(name)) {
            StagedFile.Part part = file.newPart();
            part.append("b".getBytes(UTF_8));
            file.newPart().append("never joined".getBytes(UTF_8));
            assertThat(directory.toFile().list()).hasSize(1);

            file.append("a".getBytes(UTF_8));
            part.join();
            file.append("c".getBytes(UTF_8));
            file.commit();
        }
        assertThat(name).hasContent("abc");
    }
}
