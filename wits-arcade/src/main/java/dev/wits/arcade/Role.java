package dev.wits.arcade;

import dev.wits.core.Brain;
import dev.wits.core.Trait;
import dev.wits.formats.Source;
import dev.wits.formats.brain.BrainReader;
import dev.wits.formats.brain.Vocabulary;
import dev.wits.formats.wording.Wording;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One kind of character in a game, such as the guards: the words that its brain files may use, and its built-in brains.
 * Those are brain files too, which are read when they are first wanted. Safe on any thread.
 *
 * @param <A> the characters' class
 */
public final class Role<A> {
    private static final String FOLDER = "dev/wits/arcade/brains/";
    private static final String HEADER = "wits: 1\n";
    private static final Pattern INCLUDE = Pattern.compile("(?m)^include: (\\S+)\n");
    private static final int MOST_BYTES = 1 << 16;

    private final String name;
    private final @Nullable Supplier<Vocabulary<A>> words;
    private final String folder;
    private final List<String> brainNames;
    private final UnaryOperator<Vocabulary<A>> extras;
    private @Nullable Map<String, Brain<?>> brains;

    private Role(
            String name,
            @Nullable Supplier<Vocabulary<A>> words,
            String folder,
            List<String> brainNames,
            UnaryOperator<Vocabulary<A>> extras) {
        this.name = name;
        this.words = words;
        this.folder = folder;
        this.brainNames = brainNames;
        this.extras = extras;
    }

    /**
     * Describes a role.
     *
     * @param name as {@code --brain ROLE=FILE} takes it
     * @param words makes a new vocabulary at each call
     * @param folder the one under {@code dev/wits/arcade/brains} that has a YAML file for each brain
     * @param brains the default first
     */
    public static <A> Role<A> of(String name, Supplier<Vocabulary<A>> words, String folder, String... brains) {
        return new Role<>(name, words, folder, List.of(brains), UnaryOperator.identity());
    }

    /** Makes the role of a game whose brains, if it has any, are written in Java. It takes no files. */
    static Role<?> inJava(Map<String, Brain<?>> brains) {
        Role<?> role = new Role<>("character", null, "", List.copyOf(brains.keySet()), UnaryOperator.identity());
        role.brains = Collections.unmodifiableMap(new LinkedHashMap<>(brains));
        return role;
    }

    /** Returns this role with a trait that a user's file need not declare, and that a built-in brain has only if it does. */
    public Role<A> offering(Trait trait, String description) {
        return new Role<>(
                name,
                words,
                folder,
                brainNames,
                own -> extras.apply(own).declare(trait).describe(trait.name(), description));
    }

    /** Returns the name that commands take. */
    public String name() {
        return name;
    }

    /** Lists the built-in brains, the default first, without reading them. */
    public List<String> brainNames() {
        return brainNames;
    }

    /** Tells whether the role has a {@link #vocabulary}, and its built-in brains a {@link #text}. */
    public boolean takesFiles() {
        return words != null;
    }

    /**
     * Makes the vocabulary of the role's brain files.
     *
     * @throws IllegalArgumentException if it takes none
     */
    public Vocabulary<A> vocabulary() {
        return extras.apply(ownWords());
    }

    /** Makes a reader with the {@link #vocabulary}. */
    public BrainReader<A> reader() {
        return new BrainReader<>(vocabulary());
    }

    /** Returns the built-in brains by name, the default first. */
    public synchronized Map<String, Brain<?>> brains() {
        if (brains == null) {
            BrainReader<A> reader = new BrainReader<>(ownWords()).withNotes();
            Map<String, Brain<?>> read = new LinkedHashMap<>();
            brainNames.forEach(brain -> read.put(brain, reader.read(Source.ofText(brain + ".yaml", text(brain)))));
            brains = Collections.unmodifiableMap(read);
        }
        return brains;
    }

    /**
     * Returns a built-in brain's YAML, as one file that needs no other. A copy of it plays as the brain does.
     *
     * @throws IllegalArgumentException if there is no such brain
     */
    public String text(String brain) {
        if (!takesFiles() || !brainNames.contains(brain)) {
            throw new IllegalArgumentException("the " + name + " has no built-in brain file " + Wording.quote(brain)
                    + "; " + Wording.choose(brain, brainNames));
        }
        String text = resource(brain + ".yaml");
        // Two brains may share a file of parts. Neither then has parts of its own, so the shared ones can follow it.
        Matcher include = INCLUDE.matcher(text);
        if (!include.find()) {
            return text;
        }
        String shared = resource(include.group(1));
        return include.replaceFirst("") + shared.substring(shared.indexOf(HEADER) + HEADER.length());
    }

    private String resource(String file) {
        return Source.resource(FOLDER + folder + "/" + file).text(MOST_BYTES).replace("\r\n", "\n");
    }

    private Vocabulary<A> ownWords() {
        if (words == null) {
            throw new IllegalArgumentException("this game takes no brain file; try one with ai-man");
        }
        return words.get();
    }

    @Override
    public String toString() {
        return name;
    }
}
