package dev.wits.formats.brain;

import static dev.wits.formats.brain.MotionWords.amount;
import static dev.wits.formats.brain.TacticsPorts.text;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.core.Event;
import dev.wits.core.Mind;
import dev.wits.core.Post;
import dev.wits.core.Scheduler;
import dev.wits.core.Status;
import dev.wits.formats.wording.Wording;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The words for a {@link Scheduler}'s groups. Each fails while a name in braces gives no group. */
final class GroupWords<A> {
    private static final Port GROUP = text(
                    "group", "A group's name, or in braces the name of something that holds one.")
            .required();

    private interface Deed<A> {
        void perform(Scheduler<? super A> scheduler, Mind<A> mind, String group);
    }

    private final Function<A, Scheduler<? super A>> scheduler;

    private GroupWords(Function<A, Scheduler<? super A>> scheduler) {
        this.scheduler = scheduler;
    }

    static <A> Vocabulary<A> addTo(
            Vocabulary<A> vocabulary, Function<A, Scheduler<? super A>> scheduler, List<String> groups) {
        Port group = GROUP.choosing(groups);
        GroupWords<A> words = new GroupWords<>(scheduler);
        return vocabulary
                .leaf("joinGroup", arguments -> words.leaf(new TacticsPorts(arguments), Scheduler::join), group)
                .meaning("Joins a group at the end of the frame.")
                .leaf("leaveGroup", arguments -> words.leaf(new TacticsPorts(arguments), Scheduler::leave), group)
                .meaning("Leaves a group at the end of the frame.")
                .leaf(
                        "sendToGroup",
                        arguments -> {
                            TacticsPorts ports = new TacticsPorts(arguments);
                            return words.send(ports, ports.arguments().event(ports.word("event")));
                        },
                        group,
                        text("event", "An event of the game's or the file's.").required(),
                        Port.input("payload").withDescription("A value, or a name in braces."),
                        amount("after", "The seconds that it takes to arrive.").withDefault("0"))
                .meaning("Sends an event to whoever is in a group when it arrives, the sender included.");
    }

    private <T> Behavior<A> send(TacticsPorts ports, Event<T> event) {
        if (event.type() == Void.class && ports.has("payload")) {
            throw ports.fault(
                    "payload", "the event " + Wording.quote(event.name()) + " has no payload", "leave 'payload' out");
        }
        Function<Context, @Nullable T> payload = ports.storable("payload", event, event.type());
        Amount delay = ports.amount("after");
        return leaf(ports, (scheduler, mind, group) -> {
            Post post = scheduler.toGroup(group).after(delay.get(mind));
            T value = payload.apply(mind);
            if (value == null) {
                post.send(event);
            } else {
                post.send(event, value);
            }
        });
    }

    @SuppressWarnings("unchecked") // A leaf's context is the mind of its agent.
    private Behavior<A> leaf(TacticsPorts ports, Deed<A> deed) {
        ports.arguments().noteFreeName("group");
        String name = ports.arguments().written("group").text();
        Function<Context, @Nullable String> named = ports.arguments().input("group", String.class);
        return Behaviors.action(name, (agent, context) -> {
            String group = named.apply(context);
            if (group != null) {
                deed.perform(scheduler.apply(agent), (Mind<A>) context, group);
            }
            return Status.of(group != null);
        });
    }
}
