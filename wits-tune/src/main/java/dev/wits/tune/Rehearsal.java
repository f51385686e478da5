package dev.wits.tune;

import static java.util.Objects.requireNonNull;

import dev.wits.core.Trait;
import dev.wits.core.portable.Numbers;
import dev.wits.formats.FormatException;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Learns what a trial takes and gives by playing it once with each brain, and refuses choices that it would ignore. */
final class Rehearsal {
    /** A game that fails may not have asked for everything, so the next seeds get a chance. */
    private static final int MOST_ATTEMPTS = 3;

    /** What a trial asked for. One that hangs may still be writing here. */
    static final class Notes {
        final Collection<Trait> traits = Collections.synchronizedSet(new LinkedHashSet<>());
        final Set<Setup.Choice> choices = ConcurrentHashMap.newKeySet();
        volatile @Nullable FormatException badFile;
    }

    private final Stage stage;
    private final AtomicBoolean stopped;
    private final List<Trait> traits = new ArrayList<>();
    private final Set<Setup.Choice> choices = new HashSet<>();
    private final Set<String> metrics = new LinkedHashSet<>();
    private @Nullable FailedGame failure;
    private int games;

    Rehearsal(Stage stage, AtomicBoolean stopped) {
        this.stage = stage;
        this.stopped = stopped;
    }

    /** Plays a brain, and refuses it if the trial does not take it. */
    void play(String brain, boolean named, long firstSeed) {
        Notes notes = new Notes();
        Runner runner = new ThreadRunner(job -> stage.play(job, notes), 1, stage.timeout(), stopped);
        for (int attempt = 0; attempt < MOST_ATTEMPTS && !stopped.get(); attempt++) {
            games++;
            List<Outcome> outcomes = new ArrayList<>();
            Job job = new Job(0, new Candidate(brain, Map.of()), firstSeed + attempt);
            runner.play(List.of(job).iterator(), (unused, outcome) -> outcomes.add(outcome));
            FormatException badFile = notes.badFile;
            if (badFile != null) {
                throw badFile;
            }
            if (outcomes.isEmpty()) {
                break;
            }
            Outcome outcome = outcomes.get(0);
            metrics.addAll(outcome.byName().keySet());
            boolean gaveMetrics = !outcome.metrics().isEmpty();
            failure = gaveMetrics ? null : new FailedGame(brain, Map.of(), job.seed(), requireNonNull(outcome.fault()));
            if (gaveMetrics || (outcome.hung() && !notes.traits.isEmpty())) {
                break;
            }
        }
        traits.addAll(notes.traits);
        choices.addAll(notes.choices);
        boolean isFile = stage.brainFiles().contains(brain);
        if (named && !notes.choices.contains(isFile ? Setup.Choice.BRAIN_FILE : Setup.Choice.BRAIN)) {
            refuse(
                    isFile ? "takes no brain file" : "has no brain " + Wording.quote(brain),
                    "leave the brain out, or have the trial read Setup." + (isFile ? "brainFile()" : "brain()"));
        }
    }

    /** Refuses a map or a length that the trial never asked for. */
    void checkWorld() {
        if (stage.map() != null && !choices.contains(Setup.Choice.MAP)) {
            refuse("takes no map", "leave it out, or have the trial read Setup.mapFile()");
        }
        if (stage.ticks() != null && !choices.contains(Setup.Choice.TICKS)) {
            refuse("takes no number of ticks", "leave it out, or have the trial read Setup.ticks(byDefault)");
        }
    }

    /** Refuses a trait that no brain has, or a value outside its range. */
    void checkTrait(String name, double value) {
        List<String> names = traits.stream().map(Trait::name).distinct().toList();
        if (!names.contains(name) && !(names.isEmpty() && choices.contains(Setup.Choice.TRAITS_BY_NAME))) {
            refuse(
                    "has no trait " + Wording.quote(name),
                    names.isEmpty() ? "it asks its Setup for none at all" : Wording.choose(name, names));
        }
        for (Trait trait : traits) {
            if (trait.name().equals(name) && !(value >= trait.min() && value <= trait.max())) {
                throw new IllegalArgumentException("the trait " + Wording.quote(name) + " cannot be "
                        + Numbers.plain(value) + "; give a number " + range(trait));
            }
        }
    }

    private static String range(Trait trait) {
        if (Double.isInfinite(trait.max())) {
            return "of at least " + Numbers.plain(trait.min());
        }
        return (Double.isInfinite(trait.min()) ? "up" : "from " + Numbers.plain(trait.min())) + " to "
                + Numbers.plain(trait.max());
    }

    /** Returns the traits that the trial asked for. Two brains may each have one of the same name. */
    List<Trait> traits() {
        return List.copyOf(traits);
    }

    /** Returns the names of the metrics, or none if no game got that far. */
    Set<String> metrics() {
        return metrics;
    }

    int games() {
        return games;
    }

    private void refuse(String cause, String cure) {
        if (!stopped.get()) {
            throw new IllegalArgumentException(
                    failure == null
                            ? stage.trial().name() + " " + cause + "; " + cure
                            : stage.trial().name() + " failed with " + failure + ". As far as it got, it " + cause
                                    + "; " + cure);
        }
    }
}
