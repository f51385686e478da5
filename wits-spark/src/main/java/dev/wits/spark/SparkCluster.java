package dev.wits.spark;

import static java.util.Objects.requireNonNull;

import dev.wits.formats.wording.Wording;
import dev.wits.tune.Cluster;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.config.DefaultConfiguration;
import org.apache.spark.SimpleFutureAction;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * Apache Spark as a {@link Cluster}. Each parcel of games is one partition of a Spark job, so that Spark places it, and
 * plays it again if its worker is lost. One thread uses it at a time.
 */
public final class SparkCluster implements Cluster, Closeable {
    private static final int MILLISECONDS_BETWEEN_LOOKS = 20;
    private static final String PATIENCE = "spark.wits.workerTimeout";

    private final JavaSparkContext spark;

    /** Null if the context is the caller's. */
    private final @Nullable Shipment shipment;

    private SparkCluster(JavaSparkContext spark, @Nullable Shipment shipment) {
        this.spark = spark;
        this.shipment = shipment;
    }

    /** Uses a context of your own, whose workers must have Wits and the trial's classes. Closing leaves it running. */
    public static SparkCluster of(JavaSparkContext spark) {
        return new SparkCluster(spark, null);
    }

    /**
     * Starts a Spark application with no web page, and sends its workers Wits and a class path.
     * System properties that start with {@code spark.} set anything else.
     *
     * @param master {@code spark://HOST:PORT}, {@code local} or {@code local[THREADS]}
     * @param classPath the folders and jars of the trial and its game
     * @throws IllegalArgumentException if the master is misspelt or does not answer
     */
    public static SparkCluster connect(String master, List<Path> classPath) {
        Master address = Master.parse(master);
        address.checkAnswers();
        quieten();
        SparkConf settings = new SparkConf()
                .setMaster(master)
                .setIfMissing("spark.app.name", "wits")
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.ui.showConsoleProgress", "false")
                // Spark has its own versions of libraries that Wits and games use, and those could change the rows.
                // In local mode this would load a second Wits beside the caller's.
                .setIfMissing(
                        "spark.executor.userClassPathFirst",
                        Boolean.toString(!address.addresses().isEmpty()));
        address.loopback()
                .ifPresent(host -> settings.setIfMissing("spark.driver.host", host)
                        .setIfMissing("spark.driver.bindAddress", host));
        Shipment shipment = Shipment.pack(classPath);
        try {
            return new SparkCluster(new JavaSparkContext(settings.setJars(shipment.jars())), shipment);
        } catch (Exception failure) { // Scala throws checked exceptions without declaring them.
            shipment.close();
            throw new IllegalArgumentException(
                    "Spark could not start on " + master + ": " + firstLine(failure)
                            + "; check that the master is up and runs Spark "
                            + org.apache.spark.package$.MODULE$.SPARK_VERSION(),
                    failure);
        }
    }

    /** Unless logging has been set up, Spark prints hundreds of lines, and a stack trace for each worker that is lost. */
    private static void quieten() {
        if (LogManager.getContext(false) instanceof LoggerContext logging
                && logging.getConfiguration() instanceof DefaultConfiguration) {
            logging.setConfigLocation(URI.create(requireNonNull(SparkCluster.class.getResource("quiet.properties"))
                    .toString()));
        }
    }

    @Override
    public int slots() {
        return spark.defaultParallelism();
    }

    /**
     * {@inheritDoc}
     *
     * @throws UncheckedIOException if Spark gives the job up, or has no worker for a minute
     */
    @Override
    public <T extends Serializable, R extends Serializable> void run(
            Work<T, R> work, List<T> items, Consumer<R> results, BooleanSupplier stopped) {
        BlockingQueue<R> arrived = new LinkedBlockingQueue<>();
        SimpleFutureAction<BoxedUnit> job = submit(work, items, arrived);
        long patience = spark.getConf().getTimeAsSeconds(PATIENCE, "60s");
        long lastHadWorkers = System.nanoTime();
        try {
            for (int left = items.size(); left > 0 && !stopped.getAsBoolean(); ) {
                R result = arrived.poll(MILLISECONDS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
                if (result != null) {
                    results.accept(result);
                    left--;
                } else if (job.isCompleted() && job.value().get().isFailure() && !stopped.getAsBoolean()) {
                    throw lost("Spark gave up: "
                            + firstLine(job.value().get().failed().get()) + "; the workers' logs say more");
                }
                if (result != null || hasWorkers()) {
                    lastHadWorkers = System.nanoTime();
                } else if (TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - lastHadWorkers) >= patience) {
                    throw lost("Spark has had no worker for " + patience
                            + " s; start one with a free core and 1 GB that can"
                            + " reach this machine, or wait longer with -D" + PATIENCE + "=10min");
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw lost("the wait for Spark was interrupted");
        } finally {
            if (!job.isCompleted() && !spark.sc().isStopped()) {
                job.cancel();
            }
        }
    }

    /** Unlike {@code collect}, this hands over each partition's result as it comes, for the journal and the progress bar. */
    private <T, R> SimpleFutureAction<BoxedUnit> submit(Work<T, R> work, List<T> items, BlockingQueue<R> arrived) {
        List<Object> partitions = IntStream.range(0, items.size())
                .<Object>mapToObj(index -> index)
                .toList();
        try {
            return spark.sc()
                    .submitJob(
                            spark.parallelize(items, items.size()).rdd(),
                            new OnlyItem<>(work),
                            CollectionConverters.asScala(partitions).toList(),
                            (partition, result) -> {
                                arrived.add(result);
                                return BoxedUnit.UNIT;
                            },
                            () -> BoxedUnit.UNIT);
        } catch (IllegalStateException ended) {
            throw lost(
                    "Spark has stopped; check that the master is up, and that its workers run this version of Spark");
        }
    }

    private record OnlyItem<T, R>(Work<T, R> work)
            implements scala.Function1<scala.collection.Iterator<T>, R>, Serializable {
        @Override
        public R apply(scala.collection.Iterator<T> partition) {
            return work.apply(partition.next());
        }
    }

    /** The driver counts as an executor too. */
    private boolean hasWorkers() {
        return spark.isLocal() || spark.statusTracker().getExecutorInfos().length > 1;
    }

    private static UncheckedIOException lost(String message) {
        return new UncheckedIOException(message, new IOException(message));
    }

    private static String firstLine(Throwable failure) {
        return Wording.reason(failure).lines().findFirst().orElse("");
    }

    /** Ends the application, if {@link #connect} started it. */
    @Override
    public void close() {
        if (shipment != null) {
            try (Shipment unused = shipment) {
                spark.stop();
            }
        }
    }
}
