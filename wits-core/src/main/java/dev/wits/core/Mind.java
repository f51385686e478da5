package dev.wits.core;

import dev.wits.core.internal.Clock;
import dev.wits.core.portable.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One agent's running state: where it is in its brain, its clock, random stream, traits, memory and waiting events. Get
 * one from {@link Brain#spawn}. One thread uses a mind at a time; different minds of one brain need no locking. A
 * mind's own callbacks may use its {@link Context} methods and watch it, but not tick, stop, save or replace it.
 *
 * @param <A> the game's own agent class
 */
public final class Mind<A> extends Context {
    private static final Status[] STATUSES = Status.values();

    final A agent;
    Brain<? super A> brain;

    /** Where the next tick starts, unless the mind is {@link #COLD}. */
    private Part hot;

    /** A part's id and status, waiting for the walk from above to reach it; or -1. See {@link Part}. */
    private int answer = -1;

    Mind(Brain<? super A> brain, A agent, long seed) {
        super(brain.program, seed);
        this.brain = brain;
        this.agent = agent;
        this.hot = brain.program.root;
    }

    /** Returns the agent that the callbacks receive. */
    public A agent() {
        return agent;
    }

    /** Returns the brain that the mind runs now. */
    @Override
    public Brain<? super A> brain() {
        return brain;
    }

    /**
     * Advances the clock, delivers waiting events and updates the brain once. When the root finishes, the next tick
     * starts it again.
     *
     * @param seconds the game time since the previous tick, from 0 up to a year
     * @return the root's status
     * @throws IllegalArgumentException if the time step is negative, NaN or too long, or would take the clock past 414
     *     years; the mind is untouched
     * @throws TickException if a callback throws
     */
    public Status tick(double seconds) {
        return advance(Clock.step(seconds));
    }

    Status advance(long ticks) {
        if (flags != 0) {
            if (flags == COMPILED) {
                return advanceCompiled(ticks);
            }
            requireIdle("tick");
            begin(ticks);
            return complete(null);
        }
        begin(ticks);
        Status status;
        try {
            Part part = hot;
            status = part instanceof LeafPart leaf ? leaf.update(this) : part.update(this);
            if (status == Status.RUNNING && flags == BUSY && (!part.transparent || cursor == part.id)) {
                flags = 0;
                return status;
            }
        } catch (Throwable thrown) {
            throw Lifecycle.unwind(this, thrown);
        }
        return complete(status);
    }

    private Status advanceCompiled(long ticks) {
        int resume = cursor;
        begin(ticks);
        Status status;
        try {
            status = Objects.requireNonNull(brain.routine).run(this, resume);
        } catch (Throwable thrown) {
            throw Lifecycle.unwind(this, thrown);
        }
        if ((flags & (MAIL | WATCHED)) != 0) {
            return complete(status);
        }
        flags = COMPILED;
        return status;
    }

    private void begin(long ticks) {
        clock = Clock.advance(clock, ticks);
        step = ticks;
        cursor = -1;
        flags |= BUSY;
    }

    /**
     * Everything in a tick but the shortcuts. It is one long method on purpose: HotSpot would inline one of under 325
     * bytes into {@link #advance}, which would then be too big to be inlined into the game's loop.
     *
     * @param early what the hot part or the compiled routine has answered, or null if nothing has run yet
     */
    private Status complete(@Nullable Status early) {
        try {
            Part root = brain.program.root;
            boolean compiled = brain.routine != null;
            Status status = early;
            if (early == null) {
                at = 0;
                if ((flags & COMPILED) != 0) {
                    flags = (flags & ~COMPILED) | COLD;
                }
                if (root instanceof MachinePart machine) {
                    machine.takeOrder(this);
                }
                if ((flags & MAIL) != 0) {
                    if (!root.isEntered(this)) {
                        // Enter the initial states first, so that an event sent before the first tick is heard.
                        root.open(this);
                        root.descend(this, History.Depth.NONE);
                    }
                    deliver();
                }
                status = (flags & COLD) != 0 ? null : hot.update(this);
            }

            // The parts above the hot one hear its status, if they have anything to do. A routine has told them.
            boolean cursorMoved = hot.transparent;
            if (status == null || (!compiled && (status != Status.RUNNING || (flags & COLD) != 0))) {
                if (status != null) {
                    keepAnswer(hot.id, status);
                }
                flags &= ~COLD;
                status = root.runBody(this);
                cursorMoved = true;
            }
            while (status != Status.RUNNING && root.endPass(this)) {
                status = root.runBody(this);
            }
            if (compiled) {
                flags |= COMPILED;
            } else if (status != Status.RUNNING) {
                flags |= COLD;
            } else if (cursorMoved && hot.id != cursor) {
                hot = root.parts[cursor];
            }

            if ((flags & MAIL) != 0) {
                extras().inbox.endUpdate(this);
                if (status == Status.RUNNING) {
                    deliver();
                }
                noteMail();
            }
            if (isWatched()) {
                at = 0;
                for (MindListener listener : listeners()) {
                    listener.ticked(this, status);
                }
            }
            flags &= STANDING;
            return status;
        } catch (Throwable thrown) {
            throw Lifecycle.unwind(this, thrown);
        }
    }

    private void deliver() {
        Inbox inbox = extras().inbox;
        if (inbox.delivered < inbox.size) {
            flags |= COLD;
            inbox.deliver(this, brain.program.root);
        }
    }

    /**
     * Says in plain words what runs now, since when, and why: {@code flee, since 12.4 s, because hurt became true}.
     * Each further line gives a decision around it, or something else that runs at the same time. The words are for
     * people and may improve; programs should use {@link MindView#explanation()}.
     */
    public String explain() {
        return view().explanation().toString();
    }

    /** Returns a live, read-only view of each node's state, for tools. */
    public MindView view() {
        return new MindView(this);
    }

    /** Adds a listener. A mind without listeners pays nothing for them. */
    public void addListener(MindListener listener) {
        List<MindListener> all = new ArrayList<>(Arrays.asList(listeners()));
        all.add(Objects.requireNonNull(listener, "The listener is null."));
        setListeners(all);
    }

    /** Removes a listener, if it was added. */
    public void removeListener(MindListener listener) {
        List<MindListener> all = new ArrayList<>(Arrays.asList(listeners()));
        if (all.remove(listener)) {
            setListeners(all);
        }
    }

    private void setListeners(List<MindListener> all) {
        extras().listeners = all.toArray(Extras.NO_LISTENERS);
        flags = all.isEmpty() ? flags & ~WATCHED : flags | WATCHED;
    }

    /**
     * Interrupts everything that is entered; call it when the agent leaves the game. The next tick starts at the root.
     * Cooldowns, history and the like are kept.
     */
    public void stop() {
        requireIdle("stop");
        interrupt(List.of(brain.program.root));
        EventLoops.abandon(this, brain.program.root, null);
        noteMail();
    }

    /**
     * Stops, then makes every node forget its past (cooldowns, history, run-once results, remembered positions) and
     * drops waiting events. The clock, random stream, traits and memory are kept.
     */
    public void reset() {
        stop();
        if (extras != null) {
            extras.inbox.clear();
        }
        startAfresh(brain);
    }

    /** Stops, then goes on with another brain from its root. Clock, random stream, traits, memory and events stay. */
    public void switchTo(Brain<? super A> newBrain) {
        newBrain.checkAgent(agent);
        stop();
        startAfresh(newBrain);
    }

    /**
     * Goes on with an edited version of the brain. Nodes that still exist under the same path and kind keep their
     * state, and no hook is called for them; running nodes that do not are interrupted first.
     */
    public LoadReport reload(Brain<? super A> editedBrain) {
        requireIdle("reload");
        editedBrain.checkAgent(agent);
        String lastLeaf = lastLeaf();
        Transplant trial = new Transplant(NodeImage.capture(this), brain.program.fingerprint, editedBrain.program);
        interrupt(trial.casualties(brain.program, this));
        // Exits may have started cooldowns, so look again.
        Transplant transplant = new Transplant(NodeImage.capture(this), brain.program.fingerprint, editedBrain.program);
        List<String> owned = OwnedKeys.inMemory(this);
        boolean edited = brain.program.fingerprint != editedBrain.program.fingerprint;
        KeptReasons reasons = edited || (extras != null && extras.keptReasons != null) ? KeptReasons.of(this) : null;
        install(editedBrain, transplant);
        if (reasons != null) {
            reasons.retainEntered(this);
            extras().keptReasons = reasons;
        }
        setLastLeaf(lastLeaf);
        OwnedKeys.dropOrphans(this, owned);
        announceReplacement();
        return trial.report(brain.name());
    }

    /**
     * Returns the mind's whole state, versioned and checksummed. The game saves its own agents and world.
     *
     * @throws SaveException if a value in memory, an event or a node has no codec
     */
    public byte[] save() {
        requireIdle("save");
        return SaveFormat.write(this);
    }

    /**
     * Replaces this mind's state with a save, and calls no hook. If the brain has been edited since, what still matches
     * goes on and the rest restarts.
     *
     * @throws SaveException if the save is damaged, or of a brain with another name; the mind is untouched
     */
    public LoadReport load(byte[] save) {
        requireIdle("load");
        return SaveFormat.read(save, this, false);
    }

    /**
     * Loads as {@link #load} does, but only if nothing would restart.
     *
     * @throws SaveException also if a saved node no longer fits the brain; the mind is untouched
     */
    public void loadExactly(byte[] save) {
        requireIdle("load");
        SaveFormat.read(save, this, true);
    }

    /** Copies the mind's state into a snapshot, for rollback. It allocates nothing when the snapshot is reused. */
    public void copyTo(Snapshot snapshot) {
        requireIdle("copy");
        snapshot.take(this, hot);
    }

    /** Goes back to a snapshot, and to the brain that it was taken with. It calls no hook and allocates nothing. */
    public void restore(Snapshot snapshot) {
        requireIdle("restore");
        Part snapshotHot = snapshot.giveTo(this);
        if (hot != snapshotHot) {
            hot = snapshotHot;
        }
        announceReplacement();
    }

    private void interrupt(List<Part> parts) {
        flags |= BUSY | COLD;
        cursor = -1;
        try {
            for (int i = parts.size() - 1; i >= 0; i--) {
                parts.get(i).interrupt(this);
            }
        } catch (Throwable thrown) {
            throw Lifecycle.unwind(this, thrown);
        }
        if (extras != null) {
            extras.inbox.forgetUpdate();
        }
        noteMail();
        flags &= ~BUSY;
    }

    private void startAfresh(Brain<? super A> newBrain) {
        install(newBrain, new Transplant(List.of(), 0, newBrain.program));
        announceReplacement();
    }

    void install(Brain<? super A> newBrain, Transplant transplant) {
        if (extras != null) {
            extras.inbox.move(brain.program, transplant);
            extras.keptReasons = null;
        }
        brain = newBrain;
        hot = newBrain.program.root;
        slots = transplant.slots;
        if (extras != null || transplant.objects.length > 0) {
            extras().objects = transplant.objects;
        }
        at = 0;
        cursor = -1;
        flags |= COLD;
    }

    /** If the root has finished, the key of the leaf that ran last, for explanations; else the empty text. */
    String lastLeaf() {
        return cursor >= 0 && !brain.program.root.isEntered(this) ? brain.program.parts[cursor].info.key() : "";
    }

    void setLastLeaf(String key) {
        Part leaf = key.isEmpty() ? null : brain.program.find(key);
        cursor = leaf == null ? -1 : leaf.id;
    }

    void announceReplacement() {
        noteMail();
        if (isWatched()) {
            Lifecycle.replaced(this);
        }
    }

    private void noteMail() {
        flags = extras != null && !extras.inbox.isEmpty() ? flags | MAIL : flags & ~MAIL;
    }

    private void requireIdle(String verb) {
        if ((flags & BUSY) != 0) {
            throw new IllegalStateException(
                    "Cannot " + verb + " a mind from one of its own callbacks. Do it between ticks.");
        }
    }

    void keepAnswer(int id, Status status) {
        answer = (id << 2) | (status == Status.RUNNING ? 0 : status == Status.SUCCESS ? 1 : 2);
    }

    boolean hasAnswer() {
        return answer >= 0;
    }

    boolean hasAnswerFrom(int id) {
        return answer >> 2 == id;
    }

    Status takeAnswer() {
        Status status = STATUSES[answer & 3];
        answer = -1;
        return status;
    }

    boolean takeRunningAnswer() {
        boolean running = (answer & 3) == 0;
        answer = running ? -1 : answer;
        return running;
    }

    void forgetShortcuts() {
        answer = -1;
        cursor = -1;
        flags |= COLD;
    }

    void abandonTick() {
        if (extras != null) {
            EventLoops.abandon(this, brain.program.root, null);
            extras.inbox.dropDelivered();
        }
        noteMail();
        flags &= STANDING;
    }

    @Override
    public String toString() {
        return "mind of " + brain.name() + " at " + Numbers.fixed(now(), 1) + " s";
    }
}
