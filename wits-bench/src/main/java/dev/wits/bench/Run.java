package dev.wits.bench;

import java.util.List;

/** The rows of one run, and the machine that they were measured on. */
record Run(String machine, List<Row> rows) {
    static Run here(List<Row> rows) {
        return new Run(
                "Java " + Runtime.version() + ", " + System.getProperty("os.name") + " " + System.getProperty("os.arch")
                        + ", " + Runtime.getRuntime().availableProcessors() + " processors",
                rows);
    }
}
