package dev.wits.inspector;

import dev.wits.core.Brain;
import dev.wits.core.Exit;
import dev.wits.core.Explanation;
import dev.wits.core.Link;
import dev.wits.core.Mind;
import dev.wits.core.MindListener;
import dev.wits.core.MindView;
import dev.wits.core.NodeInfo;
import dev.wits.core.Role;
import dev.wits.core.Trait;
import dev.wits.core.observe.ThrashDetector;
import dev.wits.inspector.Roster.Agent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows one mind. As a listener it may run on a worker thread of the game, so it only takes notes; {@link #capture}
 * turns them into parts between ticks.
 */
final class MindWatch implements MindListener {
    private static final int FRAMES_PER_TRAIT_SEARCH = 60;
    private static final int MOST_NOTES = 16;
    private static final int MOST_MEMORY_KEYS = 200;

    private record Note(String kind, int node, String text) {}

    final Agent agent;
    final String key;

    private final Mind<?> mind;
    private final MindView view;
    private final List<Note> notes = new ArrayList<>();
    private final ThrashDetector thrash =
            new ThrashDetector(warning -> note("warning", warning.chooser().id(), warning.message()));
    private final String statePart;
    private final String memoryPart;
    private final String valuesPart;
    private final Causes causes = new Causes();
    private NodeStates states;
    private List<NodeInfo> nodes;
    private NotedValues noted = new NotedValues();
    /** Set while this is the selected agent. */
    private @Nullable Breakpoints breakpoints;
    /** While the inspector reads traits itself, which says nothing of what the brain reads. */
    private boolean isLooking;

    private @Nullable Brain<?> sentBrain;
    private String brainPart = "";
    private Trait[] traits = {};
    private double[] traitValues = {};
    private boolean[] traitsRead = {};
    private long captures;
    private boolean isFresh = true;
    private Doing doing = Doing.UNKNOWN;

    MindWatch(Agent agent) {
        this.agent = agent;
        key = Integer.toString(agent.id());
        statePart = "state:" + key;
        memoryPart = "memory:" + key;
        valuesPart = "values:" + key;
        mind = agent.mind();
        nodes = mind.brain().nodes();
        view = mind.view();
        states = new NodeStates(mind);
        mind.addListener(this);
        mind.addListener(thrash);
    }

    void close() {
        mind.removeListener(this);
        mind.removeListener(thrash);
    }

    void breakOn(@Nullable Breakpoints wanted) {
        breakpoints = wanted;
        if (wanted != null) {
            isLooking = true;
            wanted.start(mind, noted);
            isLooking = false;
        }
    }

    /** What has met a breakpoint in the latest tick, in words, or null. */
    @Nullable
    String takeHit() {
        isLooking = true;
        Breakpoints.Hit hit = breakpoints == null ? null : breakpoints.look(mind, noted);
        isLooking = false;
        if (hit == null) {
            return null;
        }
        note("breakpoint", hit.node(), agent.name() + hit.what());
        return agent.name() + hit.what();
    }

    /** Whether the mind has been given another state or brain since the last frame. */
    boolean wasReplaced() {
        return isFresh;
    }

    String brainPart(BrainJson brains, FrameBuilder frame) {
        if (mind.brain() != sentBrain || frame.isRollCall()) {
            sentBrain = mind.brain();
            brainPart = brains.put(frame, sentBrain);
        }
        return brainPart;
    }

    Doing doing() {
        return doing;
    }

    @Override
    public void entered(Mind<?> mind, NodeInfo node) {
        if (breakpoints != null) {
            breakpoints.reached(node, "entered");
        }
    }

    @Override
    public void resumed(Mind<?> mind, NodeInfo node) {
        if (breakpoints != null) {
            breakpoints.reached(node, "resumed");
        }
    }

    @Override
    public void exited(Mind<?> mind, NodeInfo node, Exit exit) {
        states.exited(node, exit);
        if (node.role() == Role.CONDITION && exit != Exit.INTERRUPTED) {
            String label = node.settings().get("condition") instanceof String text ? text : node.name();
            noted.note(node.id(), label, exit == Exit.SUCCESS, mind.now());
        }
    }

    @Override
    public void noted(Mind<?> mind, NodeInfo node, String name, @Nullable Object value) {
        if (!isLooking) {
            noted.note(node.id(), name, value, mind.now());
        }
    }

    @Override
    public void moved(Mind<?> mind, NodeInfo from, NodeInfo to, @Nullable Link link) {
        if (link != null) {
            states.moved(from, link);
        }
    }

    @Override
    public void failed(Mind<?> mind, Throwable failure) {
        note("failure", -1, Texts.messageOf(failure));
    }

    @Override
    public void replaced(Mind<?> mind) {
        states = new NodeStates(mind);
        isFresh = true;
        if (!mind.brain().nodes().get(0).equals(nodes.get(0))) {
            noted = noted.movedTo(nodes, mind.brain().nodes());
            nodes = mind.brain().nodes();
            if (breakpoints != null) {
                breakpoints.findMembers(mind);
            }
        }
    }

    private void note(String kind, int node, String text) {
        if (notes.size() < MOST_NOTES) {
            notes.add(new Note(kind, node, text));
        }
    }

    /** Returns whether {@link #doing} has changed. */
    boolean capture(FrameBuilder frame) {
        isLooking = true;
        try {
            return captureQuietly(frame);
        } finally {
            isLooking = false;
        }
    }

    private boolean captureQuietly(FrameBuilder frame) {
        boolean whole = isFresh || frame.isRollCall();
        captures = isFresh ? 0 : captures + 1;
        isFresh = false;
        if (!notes.isEmpty()) {
            notes.forEach(note -> frame.mark(note.kind, agent.id(), note.node, note.text));
            notes.clear();
        }
        boolean eventful = states.takeEventful();
        // An undeclared trait is known only once it has been read.
        if (whole || eventful || captures % FRAMES_PER_TRAIT_SEARCH == 1) {
            listTraits();
        }
        if (traitsHaveChanged() || whole) {
            frame.put("traits:" + key, this::writeTraits);
        }
        frame.put(memoryPart, this::writeMemory);
        if (noted.needsSending(mind.now()) || whole) {
            frame.put(valuesPart, json -> noted.write(json, mind.now()));
        }
        if (eventful || whole) {
            frame.put("exits:" + key, states::writePast);
        }
        return (frame.put(statePart, states::writePresent) || eventful || whole) && explain(frame, whole);
    }

    /** A custom node's broken reason should not hide the rest of this mind, or the minds after it. */
    private boolean explain(FrameBuilder frame, boolean whole) {
        try {
            return explain(frame, view.explanation(), whole);
        } catch (Throwable failure) {
            String excuse = Texts.threw("a node's reason", failure);
            frame.put("why:" + key, json -> json.value(excuse));
            frame.put("explanation:" + key, json -> ExplanationJson.writeFailure(json, mind, excuse));
            return false;
        }
    }

    private boolean explain(FrameBuilder frame, Explanation explanation, boolean whole) {
        // The words round their times, so they change less often than the data would.
        if (!frame.put("why:" + key, json -> json.value(explanation.toString())) && !whole) {
            return false;
        }
        frame.put("explanation:" + key, json -> ExplanationJson.write(json, explanation));
        Doing before = doing;
        Doing now = Doing.of(mind, explanation);
        doing = now;
        causes.look(mind);
        if (now.strands().equals(before.strands())) {
            return false;
        }
        String cause = causes.of(view, before, now);
        List<Doing.Deed> changes = causes.changes(before, now);
        int node = changes.isEmpty() ? -1 : changes.get(0).node().id();
        String text = now.what() + (cause.isEmpty() ? "" : " ← " + cause);
        frame.mark("decision", agent.id(), node, text, json -> now.writeStrands(json.name("strands")));
        return true;
    }

    private void listTraits() {
        List<Trait> known = view.traits();
        if (!known.equals(Arrays.asList(traits))) {
            traits = known.toArray(Trait[]::new);
            traitValues = new double[traits.length];
            traitsRead = new boolean[traits.length];
            Arrays.fill(traitValues, Double.NaN);
        }
    }

    private boolean traitsHaveChanged() {
        boolean changed = false;
        for (int i = 0; i < traits.length; i++) {
            double value = mind.get(traits[i]);
            boolean isRead = noted.has(traits[i].name());
            changed |= value != traitValues[i] || isRead != traitsRead[i];
            traitsRead[i] = isRead;
            traitValues[i] = value;
        }
        return changed;
    }

    private void writeTraits(JsonWriter json) {
        json.beginArray();
        for (Trait trait : traits) {
            json.beginObject().name("name").value(trait.name()).name("value").exact(mind.get(trait));
            json.name("initial").exact(mind.brain().defaultOf(trait));
            json.name("min").exact(trait.min()).name("max").exact(trait.max());
            json.name("read").value(noted.has(trait.name())).endObject();
        }
        json.endArray();
    }

    private void writeMemory(JsonWriter json) {
        json.beginArray();
        int room = MOST_MEMORY_KEYS;
        for (var entry : view.memory().entrySet()) {
            if (room-- == 0) {
                break;
            }
            json.beginArray().value(entry.getKey());
            if (entry.getValue() instanceof Double number && Double.isFinite(number)) {
                json.value(number.doubleValue());
            } else {
                json.value(Texts.of(entry.getValue()));
            }
            json.endArray();
        }
        json.endArray();
    }
}
