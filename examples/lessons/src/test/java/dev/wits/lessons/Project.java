package dev.wits.lessons;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of the checkout. */
final class Project {
    static final Path ROOT = Path.of(System.getProperty("wits.root"));

    private Project() {}

    static List<Path> files(String ending) throws IOException {
        try (Stream<Path> files = Files.walk(ROOT)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .filter(file -> !ROOT.relativize(file)
                            .toString()
                            .matches("(.*[/\\\\])?(target|node_modules|\\.git)[/\\\\].*"))
                    .sorted()
                    .toList();
        }
    }

    static String read(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }

    /** The fenced blocks of one language in a Markdown page. */
    static List<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("(?ms)^ *```" + language + "\n(.*?)^ *```")
                .matcher(read(page))
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
