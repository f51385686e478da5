package dev.wits.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** Lists {@code bench} in the help. The launcher runs the real one, whose peers are on a class path of their own. */
@Command(name = "bench", description = "Measure Wits beside its peers, in one run.")
final class BenchPlaceholder implements Runnable {
    @Unmatched
    List<String> arguments = new ArrayList<>();

    @Override
    public void run() {
        throw new BadInput("the benchmarks are not on this class path; start them with the launcher: wits bench");
    }
}
