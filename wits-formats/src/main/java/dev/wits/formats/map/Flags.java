package dev.wits.formats.map;

import dev.wits.formats.FormatException.Problem;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Messages about maps name the command's flags. This adds the reader's methods that do the same, for those who call it from Java. */
final class Flags {
    private static final Pattern FLAG =
            Pattern.compile("--(walls|cost|layer|level|wall-property|cells-per-tile|hex-layout)\\b");
    private static final String NOTE = " (in Java, ";

    private Flags() {}

    static Problem withMethods(Problem problem) {
        StringJoiner methods = new StringJoiner(", ", NOTE, ")").setEmptyValue("");
        for (Matcher flag = FLAG.matcher(problem.cause() + " " + problem.cure()); flag.find(); ) {
            String method = method(flag.group(1));
            if (!methods.toString().contains(method)) {
                methods.add(method);
            }
        }
        return new Problem(problem.file(), problem.line(), problem.column(), problem.cause(), problem.cure() + methods);
    }

    private static String method(String flag) {
        StringBuilder name = new StringBuilder("with");
        for (String word : (flag.equals("layer") ? "layers" : flag).split("-", -1)) {
            name.append(word.substring(0, 1).toUpperCase(Locale.ROOT)).append(word.substring(1));
        }
        return name.toString();
    }
}
