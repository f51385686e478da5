package dev.wits.tune;

import dev.wits.formats.FormatException;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What all the games of a run have in common. It is what travels to a cluster's workers. */
record Stage(
        Trial trial,
        Set<String> brainFiles,
        @Nullable String map,
        @Nullable Integer ticks,
        KeptFiles files,
        Duration timeout)
        implements Serializable {
    /** Stands for a trial that is not serializable, and becomes a new one of its class when it is read. */
    private record ByClass(Class<? extends Trial> type) implements Trial, Serializable {
        @Override
        public Metrics play(Setup setup) throws Exception {
            return type.getConstructor().newInstance().play(setup);
        }

        private Object readResolve() throws IOException {
            try {
                return type.getConstructor().newInstance();
            } catch (ReflectiveOperationException failure) {
                throw new IOException(type.getName() + " could not be made: " + Outcome.describe(failure), failure);
            }
        }
    }

    Outcome play(Job job) {
        return play(job, null);
    }

    Outcome play(Job job, Rehearsal.@Nullable Notes notes) {
        try {
            return Outcome.of(trial.play(new Setup(this, job, notes)));
        } catch (Throwable thrown) {
            if (notes != null && thrown instanceof FormatException badFile) {
                notes.badFile = badFile;
            }
            return Outcome.thrown(thrown);
        }
    }

    /** Returns a stage that can be serialized, or says why there is none. */
    Stage packed() {
        String cause = "it is not Serializable";
        try (ObjectOutputStream out = new ObjectOutputStream(OutputStream.nullOutputStream())) {
            if (trial instanceof Serializable) {
                out.writeObject(trial);
                return this;
            }
            Class<? extends Trial> type = trial.getClass();
            if (Modifier.isPublic(type.getModifiers())
                    && Arrays.stream(type.getConstructors()).anyMatch(maker -> maker.getParameterCount() == 0)) {
                return new Stage(new ByClass(type), brainFiles, map, ticks, files, timeout);
            }
        } catch (IOException failure) {
            cause = "it holds a " + failure.getMessage() + ", which is not Serializable";
        }
        throw new IllegalArgumentException(trial.name() + " cannot be sent to a cluster: " + cause
                + "; make it so, or make the trial a public class with a constructor that takes nothing");
    }
}
