package dev.wits.bench;

import java.util.List;

/** A group of measurements that {@code wits bench} runs by name. */
interface Suite {
    /**
     * Checks that Wits and its peer give the same answers, then measures both.
     *
     * @throws WrongAnswer if the answers differ
     */
    List<Row> run(Settings settings);
}
