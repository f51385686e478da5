package dev.wits.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExportsTest {
    /** A second type of one name would stop a game that imports both packages with a star from compiling. */
    @Test
    void noTwoExportedTypesShareAName() throws IOException {
        List<String> names = new ArrayList<>();
        for (Path descriptor : Project.files("module-info.java")) {
            Matcher exported = Pattern.compile("exports ([\\w.]+);").matcher(Project.read(descriptor));
            while (exported.find()) {
                names.addAll(
                        publicTypes(descriptor.resolveSibling(exported.group(1).replace('.', '/'))));
            }
        }
        assertThat(names).contains("Mind", "Grid", "Crowd").doesNotHaveDuplicates();
    }

    private static List<String> publicTypes(Path folder) throws IOException {
        Pattern declaration = Pattern.compile("(?m)^public [a-z\\- ]*(?:class|interface|enum|record) (\\w+)");
        List<String> names = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                declaration.matcher(Project.read(file)).results().forEach(type -> names.add(type.group(1)));
            }
        }
        return names;
    }
}
