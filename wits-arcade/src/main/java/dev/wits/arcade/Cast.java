package dev.wits.arcade;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.named;

import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game's minds. The world spawns them here and ticks them itself; the arcade then shows, saves and swaps them. A world
 * that spawns or removes minds in play must, when it is loaded, bring back the same cast in the same order.
 */
public final class Cast {
    /** Decides nothing. It is there so that the page says who is in charge. */
    private static final Brain<Object> BY_HAND = Brain.of("by hand", Object.class, named("steered by you", idle()));

    private static final class Member {
        final String name;
        final Role<?> role;
        String brainName;
        boolean isByHand;

        Member(String name, Role<?> role, String brainName) {
            this.name = name;
            this.role = role;
            this.brainName = brainName;
        }
    }

    private final Role<?> lead;
    private final Map<Trait, Double> overrides = new LinkedHashMap<>();
    private final List<Mind<?>> minds = new ArrayList<>();
    private final IdentityHashMap<Mind<?>, Member> members = new IdentityHashMap<>();
    private final Dice seeds;
    private Settings settings;
    private Consumer<Mind<?>> onSwap = mind -> {};
    private Runnable onceLoaded = () -> {};

    /** The brain for leading characters who have yet to appear. */
    private String brainName;

    Cast(Settings settings) {
        this.settings = settings;
        lead = settings.game().lead();
        settings.traits().forEach((name, value) -> overrides.put(settings.trait(name), value));
        brainName = settings.brainName();
        // Inverted, so that the minds do not start from the numbers that the world's own dice give.
        seeds = new Dice(~settings.seed());
    }

    /** Spawns a leading character: one with the brain and the traits that the user chose. */
    public <A> Mind<A> lead(String name, A agent) {
        Mind<A> mind = add(new Member(name, lead, brainName), agent);
        overrides.forEach(mind::set);
        return mind;
    }

    /** Spawns a supporting character, with the brain that was chosen for its role and that brain's own traits. */
    public <A> Mind<A> support(String name, A agent, Role<A> role) {
        return add(new Member(name, role, settings.brainName(role)), agent);
    }

    /** Stops a mind and forgets it. */
    public void remove(Mind<?> mind) {
        mind.stop();
        minds.remove(mind);
        members.remove(mind);
    }

    /** Returns a live view of the minds, in the order spawned. */
    public List<Mind<?>> minds() {
        return Collections.unmodifiableList(minds);
    }

    /** Returns a character's name. */
    public String name(Mind<?> mind) {
        Member member = members.get(mind);
        return member == null ? "" : member.name;
    }

    /** Returns a character's role, or null for a mind that is not in the cast. */
    public @Nullable Role<?> role(@Nullable Mind<?> mind) {
        Member member = members.get(mind);
        return member == null ? null : member.role;
    }

    /** Returns the name of a character's brain, or "" for a mind that is not in the cast. */
    public String brainName(@Nullable Mind<?> mind) {
        Member member = members.get(mind);
        return member == null ? "" : member.brainName;
    }

    /** Returns the name of the brain that all the leading characters have, or "" if they differ. */
    public String brainName() {
        return sharedBrainName(lead);
    }

    /** Shortens a brain's name for a label: a file loses its folders. */
    public static String brief(String brainName) {
        return brainName.substring(Math.max(brainName.lastIndexOf('/'), brainName.lastIndexOf('\\')) + 1);
    }

    String sharedBrainName(Role<?> role) {
        String shared = null;
        for (Mind<?> mind : minds) {
            Member member = member(mind);
            if (member.role.equals(role)) {
                if (shared != null && !shared.equals(member.brainName)) {
                    return "";
                }
                shared = member.brainName;
            }
        }
        return shared == null ? brainName : shared;
    }

    List<Mind<?>> playing(Role<?> role) {
        return minds.stream().filter(mind -> role.equals(role(mind))).toList();
    }

    /** Gives every leading character one of the {@link Settings#brains}, between ticks. */
    public void swap(String brain) {
        swapAll(lead, brain);
    }

    void swapAll(Role<?> role, String brain) {
        playing(role).forEach(mind -> swap(mind, brain));
        brainName = role.equals(lead) ? brain : brainName;
    }

    /** Gives one character another of its role's brains, between ticks. A character of another role is left alone. */
    public void swap(Mind<?> mind, String brain) {
        Member member = members.get(mind);
        if (member != null && settings.brains(member.role).containsKey(brain) && recast(mind, brain)) {
            onSwap.accept(mind);
        }
    }

    /** Has the world told of each mind that is {@linkplain #swap given another brain} in play. */
    public void onSwap(Consumer<Mind<?>> listener) {
        onSwap = listener;
    }

    /** Tells whether a person steers a character. */
    public boolean isByHand(Mind<?> mind) {
        return member(mind).isByHand;
    }

    /** Sets a character's brain aside while a person steers it, or starts that brain again. Go on ticking the mind. */
    public void setByHand(Mind<?> mind, boolean byHand) {
        Member member = member(mind);
        if (member.isByHand != byHand) {
            member.isByHand = byHand;
            start(mind);
        }
    }

    /** Does that after the minds have been loaded from a save of version 1, in which a steered one has its own brain. */
    public void setByHandOnceLoaded(Mind<?> mind, boolean byHand) {
        onceLoaded = () -> setByHand(mind, byHand);
    }

    /** Takes settings that offer more brains. */
    void offer(Settings richer) {
        settings = richer;
    }

    /** Gives a character an edited copy of its brain, in which whatever is still there goes on. */
    <A> void reload(Mind<A> mind, String brain) {
        Member member = member(mind);
        member.brainName = brain;
        if (!member.isByHand) {
            mind.reload(this.<A>brain(member));
        }
    }

    /** Gives each character the brain, the traits and the steering that it had in the game before. */
    void succeed(Cast before) {
        for (int i = 0; i < Math.min(minds.size(), before.minds.size()); i++) {
            Mind<?> mind = minds.get(i);
            Mind<?> old = before.minds.get(i);
            if (name(mind).equals(before.name(old))) {
                recast(mind, before.brainName(old));
                copyTraits(old, mind);
                setByHand(mind, before.isByHand(old));
            }
        }
    }

    /** A trait that was at its brain's default stays unset, so that it goes on following a file that is edited. */
    private static void copyTraits(Mind<?> from, Mind<?> to) {
        for (Trait trait : from.view().traits()) {
            double value = from.get(trait);
            if (value == from.brain().defaultOf(trait)) {
                to.clear(trait);
            } else {
                to.set(trait, value);
            }
        }
    }

    void sync(Archive archive) {
        seeds.sync(archive);
        brainName = archive.sync(brainName);
        int count = archive.sync(minds.size());
        if (count != minds.size()) {
            throw new IllegalArgumentException("it holds " + count + " minds where the game has " + minds.size());
        }
        for (Mind<?> mind : minds) {
            String saved = archive.sync(brainName(mind));
            // Version 1 names no brain for a supporting character.
            if (!saved.isEmpty()) {
                recast(mind, saved);
            }
            if (archive.isLoading()) {
                mind.loadExactly(archive.syncBytes(new byte[0]));
            } else {
                archive.syncBytes(mind.save());
            }
        }
        onceLoaded.run();
        onceLoaded = () -> {};
    }

    /** Returns whether the brain is another than the character had. */
    private boolean recast(Mind<?> mind, String brain) {
        Member member = member(mind);
        if (member.brainName.equals(brain)) {
            return false;
        }
        member.brainName = brain;
        start(mind);
        return true;
    }

    private <A> void start(Mind<A> mind) {
        Member member = member(mind);
        mind.switchTo(member.isByHand ? BY_HAND : this.<A>brain(member));
    }

    private <A> Mind<A> add(Member member, A agent) {
        Mind<A> mind = this.<A>brain(member).spawn(agent, seeds.nextLong());
        minds.add(mind);
        members.put(mind, member);
        return mind;
    }

    private Member member(Mind<?> mind) {
        return Objects.requireNonNull(members.get(mind), "The mind is not in this cast.");
    }

    @SuppressWarnings("unchecked") // Spawning and switching both check the agent's class.
    private <A> Brain<A> brain(Member member) {
        return (Brain<A>) settings.brain(member.role, member.brainName);
    }
}
