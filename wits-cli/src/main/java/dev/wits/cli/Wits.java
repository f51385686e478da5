package dev.wits.cli;

import dev.wits.formats.wording.Wording;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code wits} command. */
@Command(
        name = "wits",
        description = "Decisions and routes for the characters of JVM games.",
        synopsisSubcommandLabel = "[COMMAND]",
        footer = {
            "",
            "'wits COMMAND --help' explains one command. Cells are X,Y from the top left.",
            "Exit status: 0 done, 1 a negative answer, 2 bad input or usage."
        })
public final class Wits {
    private static final String DEFAULT_COMMAND = "play";

    private Wits() {}

    /** The commands, in the order that the help lists them. */
    private static List<Class<?>> commands() {
        List<Class<?>> commands = new ArrayList<>();
        // Games
        commands.add(PlayCommand.class);
        commands.add(SimCommand.class);
        commands.add(SweepCommand.class);
        commands.add(TuneCommand.class);
        commands.add(BrainCommand.class);

        // Recordings
        commands.add(ReplayCommand.class);

        // Maps
        commands.add(MapCommand.class);
        commands.add(FieldCommand.class);
        commands.add(PathCommand.class);
        commands.add(ScenCommand.class);
        commands.add(SightCommand.class);
        commands.add(BakeCommand.class);

        // Crowds
        commands.add(MoveCommand.class);

        // Brain files
        commands.add(EditCommand.class);
        commands.add(CheckCommand.class);
        commands.add(TryCommand.class);
        commands.add(TestCommand.class);
        commands.add(DrawCommand.class);
        commands.add(ConvertCommand.class);

        // Benchmarks
        commands.add(BenchPlaceholder.class);
        return commands;
    }

    /** Runs one command and ends the process with its status. */
    public static void main(String[] args) {
        Shell.exit((out, err) -> run(out, err, args));
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        Map<String, Class<?>> commands = new LinkedHashMap<>();
        for (Class<?> command : commands()) {
            commands.put(command.getAnnotation(Command.class).name(), command);
        }
        List<String> words = new ArrayList<>(List.of(args));
        if (words.isEmpty()) {
            words.add(DEFAULT_COMMAND);
        } else if (words.get(0).equals("help")) {
            words.remove(0);
            words.add("--help");
        }
        String name = words.get(0);
        CommandLine line = new CommandLine(new Wits());
        if (commands.containsKey(name)) {
            // Reading every command's options would slow each start.
            line.addSubcommand(commands.get(name));
        } else if (List.of("-h", "--help", "-V", "--version").contains(name)) {
            commands.values().forEach(line::addSubcommand);
        } else {
            String cause = name.startsWith("-") ? "a command must come before " : "there is no command ";
            err.println("wits: " + cause + Wording.quote(name) + "; " + Wording.choose(name, commands.keySet()));
            return Shell.BAD_INPUT;
        }
        return Shell.run(line, out, err, words.toArray(String[]::new));
    }
}
