package dev.wits.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A Spark master and its workers, as processes of their own that listen only on loopback and have only Spark's jars. */
final class Standalone implements AutoCloseable {
    static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    private static final Path HOME = Path.of("target").toAbsolutePath();
    private static final String LOOPBACK = "127.0.0.1";

    private final Path folder;
    private final List<Process> processes = new ArrayList<>();
    private final int port;

    /** Starts them all, and does not wait. Workers keep trying until their master is up. */
    Standalone(Path folder, int workers) throws IOException {
        this.folder = folder;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        start("master", "master.Master", "--port", Integer.toString(port));
        for (int i = 0; i < workers; i++) {
            start(
                    "worker" + i,
                    "worker.Worker",
                    "--port",
                    "0",
                    "--cores",
                    "1",
                    "--memory",
                    "1g",
                    "--work-dir",
                    folder.resolve("work" + i).toString(),
                    url());
        }
    }

    private void start(String name, String main, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(QUICK_START.split(" ")));
        command.addAll(List.of(
                "-Dspark.master.rest.enabled=false",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                HOME.resolve("jars") + File.separator + "*"));
        command.addAll(List.of("org.apache.spark.deploy." + main, "--host", LOOPBACK, "--webui-port", "0"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(name + ".log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_LOCAL_IP",
                        LOOPBACK,
                        "SPARK_HOME",
                        HOME.toString(),
                        "SPARK_SCALA_VERSION",
                        "2.13",
                        "JAVA_HOME",
                        System.getProperty("java.home")));
        processes.add(builder.start());
    }

    String url() {
        return "spark://" + LOOPBACK + ":" + port;
    }

    void awaitWorkers() throws IOException, InterruptedException {
        Path log = folder.resolve("master.log");
        while (Files.readAllLines(log).stream()
                        .filter(line -> line.contains("Registering worker"))
                        .count()
                < processes.size() - 1) {
            assertThat(processes).as(Files.readString(log)).allMatch(Process::isAlive);
            Thread.sleep(100);
        }
    }

    /** Kills the worker that started an executor, and the executor, with no chance to say goodbye. */
    void killWorkerOf(long executor) {
        Process worker = processes.stream()
                .filter(process -> process.descendants().anyMatch(child -> child.pid() == executor))
                .findFirst()
                .orElseThrow();
        kill(worker);
    }

    private static void kill(Process process) {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
    }

    long alive() {
        return processes.stream().filter(Process::isAlive).count();
    }

    @Override
    public void close() {
        processes.forEach(Standalone::kill);
    }
}
