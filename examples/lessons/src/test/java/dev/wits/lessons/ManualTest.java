package dev.wits.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The manual's Java is quoted from files that the tests compile and run, and its links lead somewhere. */
class ManualTest {
    private static String bare(String code) {
        return code.replaceAll("(?m)^\\s*import .*$", "").replaceAll("\\s+", "");
    }

    @Test
    void everyJavaBlockStandsInATestOrAnExample() throws IOException {
        List<String> sources = new ArrayList<>();
        for (Path file : Project.files(".java")) {
            String path = Project.ROOT.relativize(file).toString().replace('\\', '/');
            if (path.contains("/src/test/") || path.startsWith("examples/") || path.startsWith("wits-arcade/")) {
                sources.add(bare(Project.read(file)));
            }
        }
        int blocks = 0;
        List<String> strays = new ArrayList<>();
        for (Path page : Project.files(".md")) {
            for (String block : Project.blocks(page, "java")) {
                blocks++;
                String code = bare(block);
                if (sources.stream().noneMatch(source -> source.contains(code))) {
                    strays.add(Project.ROOT.relativize(page) + ":\n" + block);
                }
            }
        }
        assertThat(blocks).isPositive();
        assertThat(strays).isEmpty();
    }

    @Test
    void everyRelativeLinkLeadsToAFileAndAHeading() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : Project.files(".md")) {
            Matcher link = Pattern.compile("]\\((?!https?:)([^)#\\s]*)(?:#([^)\\s]+))?\\)")
                    .matcher(Project.read(page));
            while (link.find()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                if (!Files.exists(target)
                        || (link.group(2) != null && !anchors(target).contains(link.group(2)))) {
                    broken.add(Project.ROOT.relativize(page) + ": " + link.group());
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    private static List<String> anchors(Path page) throws IOException {
        return Project.read(page)
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w\\- ]", "")
                        .trim()
                        .replace(' ', '-'))
                .toList();
    }
}
