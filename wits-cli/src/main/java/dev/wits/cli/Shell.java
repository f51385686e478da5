package dev.wits.cli;

import dev.wits.core.TickException;
import dev.wits.formats.FormatException;
import dev.wits.formats.wording.Wording;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command, and turns whatever goes wrong into one message and an exit status. */
public final class Shell {
    /** The command did its job. */
    public static final int DONE = 0;

    /** The answer is no: no route, a partial one, a mismatch. */
    public static final int NEGATIVE = 1;

    /** The input or the usage was wrong, or a file could not be written. */
    public static final int BAD_INPUT = 2;

    private static final int DEFECT = 70;

    /** What a shell reports for any program whose reader, such as {@code head}, has gone. */
    private static final int CLOSED_PIPE = 141;

    private static final String WHOLE_NUMBER = "a whole number in range";

    private Shell() {}

    /** Is the whole {@code main} method of a program with one picocli command. */
    public static void main(Object command, String... args) {
        exit((out, err) -> run(new CommandLine(command), out, err, args));
    }

    static void exit(ToIntBiFunction<PrintWriter, PrintWriter> program) {
        Locale.setDefault(Locale.ROOT);
        PrintWriter out = new PrintWriter(new OutputStreamWriter(new StandardOutput(), StandardCharsets.UTF_8), true);
        PrintWriter err = new PrintWriter(
                new OutputStreamWriter(new FileOutputStream(FileDescriptor.err), StandardCharsets.UTF_8), true);
        System.exit(program.applyAsInt(out, err));
    }

    /** Runs a command on the given streams and returns its exit status. */
    public static int run(CommandLine line, PrintWriter out, PrintWriter err, String... args) {
        addHelp(line);
        readNumbers(line, int.class, Integer.class, Integer::valueOf, WHOLE_NUMBER);
        readNumbers(line, long.class, Long.class, Long::valueOf, WHOLE_NUMBER);
        readNumbers(line, double.class, Double.class, Double::valueOf, "a number such as 1.5");
        line.setOut(out)
                .setErr(err)
                // '@' is a wall in many maps, not the name of a file of arguments.
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true);
        int status;
        try {
            status = new CommandLine.RunLast().execute(line.parseArgs(args));
            out.flush();
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            status = report(failure, err);
        }
        boolean lostAFile = reportFailedWrites(line, err);
        err.flush();
        return lostAFile && status != DEFECT ? BAD_INPUT : status;
    }

    private static boolean reportFailedWrites(CommandLine line, PrintWriter err) {
        List<String> failures = Stream.concat(Stream.of(line), line.getSubcommands().values().stream())
                .flatMap(command -> Output.of(command.getCommandSpec()).stream())
                .flatMap(output -> output.failedWrites().stream())
                .toList();
        failures.forEach(failure -> err.println("wits: " + failure));
        return !failures.isEmpty();
    }

    static String outOfMemory() {
        return "out of memory at " + (Runtime.getRuntime().maxMemory() >> 20)
                + " MB; ask for less, or give Java more, as in JAVA_OPTS=-Xmx4g";
    }

    /** Picocli's own refusals speak of Java's types. */
    private static <N> void readNumbers(
            CommandLine line, Class<N> primitive, Class<N> boxed, Function<String, N> parser, String wanted) {
        ITypeConverter<N> converter = text -> {
            try {
                return parser.apply(text);
            } catch (NumberFormatException wrong) {
                throw new TypeConversionException("'" + text + "' is not " + wanted);
            }
        };
        line.registerConverter(primitive, converter).registerConverter(boxed, converter);
    }

    private static void addHelp(CommandLine line) {
        CommandSpec spec = line.getCommandSpec();
        if (spec.findOption("--help") == null) {
            spec.addOption(CommandLine.Model.OptionSpec.builder("-h", "--help")
                    .usageHelp(true)
                    .description("Show this help.")
                    .build());
        }
        if (line.getParent() == null && spec.findOption("--version") == null) {
            spec.addOption(CommandLine.Model.OptionSpec.builder("-V", "--version")
                    .versionHelp(true)
                    .description("Show the version.")
                    .build());
            String version = Shell.class.getPackage().getImplementationVersion();
            spec.version("wits " + Objects.requireNonNullElse(version, "(not packaged)"));
        }
        spec.usageMessage().sortOptions(false).sortSynopsis(false);
        line.getSubcommands().values().forEach(Shell::addHelp);
    }

    private static int report(Throwable thrown, PrintWriter err) {
        Throwable failure = unwrap(thrown);
        if (failure instanceof StandardOutput.Failure output && output.isClosedPipe()) {
            return CLOSED_PIPE;
        }
        if (System.getenv("WITS_DEBUG") != null) {
            failure.printStackTrace(err);
        }
        String message;
        if (failure instanceof ParameterException usage) {
            message = usageMessage(usage);
        } else if (failure instanceof OutOfMemoryError) {
            message = outOfMemory();
        } else if (failure instanceof FileSystemException file) {
            message = file.getFile() + ": " + Wording.reason(file);
        } else if (failure instanceof TickException tick && tick.getCause() instanceof FormatException located) {
            message = located.getMessage();
        } else if (failure instanceof TickException tick
                && (tick.getCause() instanceof IllegalArgumentException
                        || tick.getCause() instanceof IllegalStateException)) {
            // A brain file can ask for what the core refuses only when it runs, such as a negative wait.
            message = "at " + tick.path() + ": " + tick.getCause().getMessage();
        } else if (failure instanceof BadInput
                || failure instanceof FormatException
                || failure instanceof IllegalArgumentException
                || failure instanceof IOException
                || failure instanceof StandardOutput.Failure) {
            message = Wording.reason(failure);
        } else {
            err.println("wits: " + failure + "; this may be a defect in Wits, and WITS_DEBUG=1 shows where");
            return DEFECT;
        }
        err.println("wits: " + message);
        return BAD_INPUT;
    }

    private static Throwable unwrap(Throwable thrown) {
        Throwable failure = thrown;
        while ((failure instanceof CommandLine.ExecutionException
                        || failure instanceof ExecutionException
                        || failure instanceof CompletionException
                        || failure instanceof UncheckedIOException)
                && failure.getCause() != null) {
            failure = failure.getCause();
        }
        return failure;
    }

    private static String usageMessage(ParameterException usage) {
        CommandSpec spec = usage.getCommandLine().getCommandSpec();
        String help = "see '" + spec.qualifiedName() + " --help'";
        if (usage instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            if (!word.startsWith("-")) {
                return Wording.quote(word) + " is one argument too many; " + help;
            }
            return "there is no option " + Wording.quote(word) + "; "
                    + Wording.closest(
                                    word.replaceFirst("=.*", ""),
                                    spec.optionsMap().keySet())
                            .map(name -> "did you mean " + name + "?")
                            .orElse(help);
        }
        String cause = String.valueOf(usage.getMessage()).replaceFirst("^Error: ", "");
        return cause + "; " + help;
    }
}
