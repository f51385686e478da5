package dev.wits.inspector;

import dev.wits.core.Mind;
import dev.wits.core.Trait;
import dev.wits.inspector.Roster.Agent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Which of a scene's agents is selected and which are followed, and what a frame says about them. */
final class Agents {
    /** Up to this many agents are all followed, so that the viewer can scrub back and then look at another. */
    static final int SMALL_CAST = 16;
    /** Of a larger cast, a recording follows this many besides the selected one. */
    static final int RECORDED_OF_CROWD = 4;

    private static final int MOST_PEEKED = 32;
    private static final int FRAMES_PER_PEEK = 4;

    final Roster roster;

    private final BrainJson brains = new BrainJson();
    private final Map<Integer, MindWatch> followed = new LinkedHashMap<>();
    /** What the agents in view in the page's list are doing. They are brought up to date in turn. */
    private final Map<Integer, Doing> peeked = new LinkedHashMap<>();

    private Breakpoints breakpoints = new Breakpoints();
    /** The watch that has the breakpoints. */
    private @Nullable MindWatch armed;

    private List<Integer> peekOrder = List.of();
    private @Nullable Agent selected;
    /** Where in the list to select from when no one is selected. */
    private int place;

    private boolean rosterIsSent;
    private boolean followsForRecording;
    private boolean mustChooseFollowed = true;
    private boolean doingIsStale;
    private long turn;

    Agents(Roster roster) {
        this.roster = roster;
    }

    void takeUp(Breakpoints earlier, int earlierPlace) {
        breakpoints = earlier;
        place = earlierPlace;
    }

    Breakpoints breakpoints() {
        return breakpoints;
    }

    int selectedPlace() {
        return selectedPlace(roster.agents());
    }

    private int selectedPlace(List<Agent> among) {
        return selected == null ? place : Math.max(0, among.indexOf(selected));
    }

    @Nullable
    Agent selected() {
        return selected;
    }

    boolean isFollowed(Agent agent) {
        return followed.containsKey(agent.id());
    }

    void select(int id) {
        Agent agent = roster.withId(id);
        if (agent != null) {
            selected = agent;
            mustChooseFollowed = true;
        }
    }

    void peek(String ids) {
        List<Integer> order = new ArrayList<>();
        for (String id : ids.split(",", -1)) {
            if (id.matches("\\d{1,9}") && order.size() < MOST_PEEKED) {
                order.add(Integer.parseInt(id));
            }
        }
        peekOrder = order;
        peeked.clear();
        order.forEach(this::peekAt);
    }

    private void peekAt(int id) {
        Agent agent = roster.withId(id);
        if (agent != null && !isFollowed(agent)) {
            Doing doing = Doing.of(agent.mind());
            Doing before = Objects.requireNonNullElse(peeked.put(id, doing), Doing.UNKNOWN);
            doingIsStale |= !doing.strands().equals(before.strands());
        }
    }

    void setBreakpoint(String path, boolean set) {
        breakpoints.setOnNode(path, set);
        arm();
    }

    void setValueBreakpoint(String key, boolean set) {
        breakpoints.setOnValue(key, set);
        arm();
    }

    private void arm() {
        if (armed != null) {
            armed.breakOn(null);
        }
        armed = selectedWatch();
        if (armed != null) {
            armed.breakOn(breakpoints);
        }
    }

    private @Nullable MindWatch selectedWatch() {
        return selected == null ? null : followed.get(selected.id());
    }

    /** What the selected agent did, if it has met a breakpoint since the last call. */
    @Nullable
    String takeHit() {
        return armed == null || breakpoints.isEmpty() ? null : armed.takeHit();
    }

    /** Whether a followed mind has been given another brain or state since the last frame, as by an edit. */
    boolean hasReplaced() {
        return followed.values().stream().anyMatch(MindWatch::wasReplaced);
    }

    /** With no value, each agent goes back to its own brain's default. */
    void setTrait(String name, OptionalDouble value, boolean forAll) {
        for (Agent agent : forAll || selected == null ? roster.agents() : List.of(selected)) {
            Mind<?> mind = agent.mind();
            for (Trait trait : mind.view().traits()) {
                if (trait.name().equals(name)) {
                    double wanted = value.orElse(mind.brain().defaultOf(trait));
                    mind.set(trait, Math.max(trait.min(), Math.min(trait.max(), wanted)));
                }
            }
        }
    }

    void refreshRoster(boolean now) {
        List<Agent> before = roster.agents();
        if (roster.refresh(now)) {
            rosterIsSent = false;
            mustChooseFollowed = true;
            List<Agent> all = roster.agents();
            if (selected == null || roster.withId(selected.id()) == null) {
                // After a restart, the agent in the same place is most likely the same character.
                place = selectedPlace(before);
                selected = all.isEmpty() ? null : all.get(Math.min(place, all.size() - 1));
            }
        }
    }

    /** Catches up with the game's list, and returns whether that or the set of followed agents has changed. */
    boolean refresh(boolean now, boolean recording) {
        refreshRoster(now);
        if (!mustChooseFollowed && recording == followsForRecording) {
            return false;
        }
        mustChooseFollowed = false;
        followsForRecording = recording;
        List<Agent> all = roster.agents();
        int count = all.size() <= SMALL_CAST ? all.size() : recording ? RECORDED_OF_CROWD : 0;
        Set<Agent> wanted = new LinkedHashSet<>(all.subList(0, count));
        if (selected != null) {
            wanted.add(selected);
        }
        follow(wanted);
        return true;
    }

    private void follow(Set<Agent> wanted) {
        doingIsStale = true;
        followed.values().removeIf(watch -> {
            boolean unwanted = !wanted.contains(watch.agent);
            if (unwanted) {
                watch.close();
            }
            return unwanted;
        });
        for (Agent agent : wanted) {
            followed.computeIfAbsent(agent.id(), id -> new MindWatch(agent));
        }
        if (armed != selectedWatch()) {
            arm();
        }
    }

    /** Takes every listener off the minds, until the next {@link #refresh}. */
    void rest() {
        follow(Set.of());
        mustChooseFollowed = true;
    }

    void capture(FrameBuilder frame) {
        if (!rosterIsSent || (frame.isRollCall() && !frame.keep("roster"))) {
            frame.put("roster", roster::write);
            rosterIsSent = true;
        }
        for (MindWatch watch : followed.values()) {
            doingIsStale |= watch.capture(frame);
        }
        frame.put("minds", json -> {
            json.beginObject();
            for (MindWatch watch : followed.values()) {
                json.name(watch.key).beginObject().name("brain").value(watch.brainPart(brains, frame));
                json.name("time").value(watch.agent.mind().now()).endObject();
            }
            json.endObject();
        });
        if (++turn % FRAMES_PER_PEEK == 0 && !peekOrder.isEmpty()) {
            peekAt(peekOrder.get((int) (turn / FRAMES_PER_PEEK % peekOrder.size())));
        }
        if (doingIsStale || frame.isRollCall()) {
            frame.put("doing", json -> writeEach(json, doing -> json.value(doing.what())));
            frame.put("strands", json -> writeEach(json, doing -> doing.writeStrands(json)));
            doingIsStale = false;
        }
    }

    private void writeEach(JsonWriter json, Consumer<Doing> writer) {
        Map<Integer, Doing> all = new LinkedHashMap<>();
        followed.forEach((id, watch) -> all.put(id, watch.doing()));
        peeked.forEach(all::putIfAbsent);
        json.beginObject();
        all.forEach((id, doing) -> {
            json.name(id.toString());
            writer.accept(doing);
        });
        json.endObject();
    }

    void writeStatus(JsonWriter json) {
        json.name("selected").value(selected == null ? -1 : selected.id());
        breakpoints.write(json);
    }
}
