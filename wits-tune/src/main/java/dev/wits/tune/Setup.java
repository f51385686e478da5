package dev.wits.tune;

import dev.wits.core.Brain;
import dev.wits.core.Trait;
import dev.wits.formats.Source;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one game of a {@link Trial} is to be played with. It notes what the trial asks for, which is how a misspelt trait
 * is refused and a cluster gets the right files. So ask for the same traits and files in every game. One thread uses it.
 */
public final class Setup {
    /** What a trial may or may not take notice of. */
    enum Choice {
        BRAIN,
        BRAIN_FILE,
        MAP,
        TICKS,
        TRAITS_BY_NAME
    }

    private final Stage stage;
    private final Job job;
    private final Rehearsal.@Nullable Notes notes;

    Setup(Stage stage, Job job, Rehearsal.@Nullable Notes notes) {
        this.stage = stage;
        this.job = job;
        this.notes = notes;
    }

    /** Returns the seed from which all the game's chance must come. */
    public long seed() {
        return job.seed();
    }

    /** Returns the name of the brain, or of its file. */
    public String brain() {
        note(Choice.BRAIN);
        return job.candidate().brain();
    }

    /** Returns the brain's file, if a file was chosen in place of a name. */
    public Optional<Source> brainFile() {
        note(Choice.BRAIN_FILE);
        String brain = job.candidate().brain();
        return stage.brainFiles().contains(brain) ? Optional.of(file(brain)) : Optional.empty();
    }

    /** Returns the map's file, if one was chosen. */
    public Optional<Source> mapFile() {
        note(Choice.MAP);
        return Optional.ofNullable(stage.map()).map(this::file);
    }

    /** Names any file on disk. Like the brain and the map, it and those that it refers to are read once for a whole run. */
    public Source file(String path) {
        return stage.files().source(path);
    }

    /** Returns the most ticks to play, if that was chosen, or else the trial's own default. */
    public int ticks(int byDefault) {
        note(Choice.TICKS);
        return Objects.requireNonNullElse(stage.ticks(), byDefault);
    }

    /** Returns the brain with this game's values as the defaults of its traits. Any of those may then be varied. */
    public <A> Brain<A> apply(Brain<A> brain) {
        Brain<A> changed = brain;
        for (Trait trait : brain.traits()) {
            Double value = chosen(trait);
            if (value != null) {
                changed = changed.with(trait, value);
            }
        }
        return changed;
    }

    /** Returns this game's value of a trait, or else its default. Any number of the game can be varied in this way. */
    public double get(Trait trait) {
        return Objects.requireNonNullElse(chosen(trait), trait.defaultValue());
    }

    /** Does the same for a number that has no range. */
    public double get(String trait, double byDefault) {
        return get(Trait.of(trait, byDefault));
    }

    /**
     * Returns the values that were chosen, by name. There are none in the rehearsal, nor in a search's untuned games. If
     * a trial reads only this, names and ranges cannot be checked.
     */
    public Map<String, Double> traits() {
        note(Choice.TRAITS_BY_NAME);
        return job.candidate().traits();
    }

    /**
     * Tells whether this is the game that is played first, with no trait changed, only to learn which traits, files and
     * metrics there are. Its values are not used, so a long trial may cut it short.
     */
    public boolean isRehearsal() {
        return notes != null;
    }

    private @Nullable Double chosen(Trait trait) {
        if (notes != null) {
            notes.traits.add(trait);
        }
        return job.candidate().traits().get(trait.name());
    }

    private void note(Choice choice) {
        if (notes != null) {
            notes.choices.add(choice);
        }
    }
}
