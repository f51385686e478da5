package dev.wits.core;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Conditions that are asked in order until one holds: the leading guards of a priority, or transitions of a state. They
 * get consecutive {@linkplain CallSites call sites}, so that one jump leads into straight, inlined code for all of them.
 */
final class CheckChain {
    static final int SITES = 32;

    final int count;
    private final @Nullable Predicate<Object>[] plain;
    private final BiPredicate<Object, Context>[] withContext;
    private final int[] askers;
    private final int firstSite;

    /** Takes as many as it can of the conditions, each of which is asked on behalf of the part with that id. */
    @SuppressWarnings({"unchecked", "rawtypes"}) // Java has no arrays of a generic type.
    CheckChain(Assembly assembly, List<Check> conditions, int[] askers) {
        this.count = Math.min(conditions.size(), SITES);
        this.plain = conditions.stream().map(Check::plain).toArray(Predicate[]::new);
        this.withContext = conditions.stream().map(Check::withContext).toArray(BiPredicate[]::new);
        this.askers = askers;
        this.firstSite = assembly.chainSites(count);
    }

    /** Returns a condition that takes the context, which must then know on whose behalf it is asked. */
    private BiPredicate<Object, Context> on(Mind<?> mind, int index) {
        mind.at = askers[index];
        return withContext[index];
    }

    private void blame(Mind<?> mind, int index) {
        mind.at = askers[index];
        if (mind.brain.program.parts[mind.at] instanceof StatePart state) {
            state.polled[index].blame(mind);
        }
    }

    /** Returns the index of the first condition that holds, or the count. Each case falls through to the next. */
    @SuppressWarnings({"fallthrough", "FallThrough"})
    int first(Mind<?> mind) {
        if (count == 0) {
            return 0;
        }
        Object agent = mind.agent;
        int i = 0;
        try {
            switch (firstSite) {
                case 0:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 1:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 2:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 3:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 4:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 5:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 6:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 7:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 8:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 9:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 10:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 11:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 12:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 13:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 14:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 15:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 16:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 17:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 18:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 19:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 20:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 21:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 22:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 23:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 24:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 25:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 26:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 27:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 28:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 29:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                case 30:
                    if (plain[i] != null ? plain[i].test(agent) : on(mind, i).test(agent, mind)) return i;
                    if (++i == count) return i;
                default:
                    return (plain[i] != null
                                    ? plain[i].test(agent)
                                    : on(mind, i).test(agent, mind))
                            ? i
                            : count;
            }
        } catch (Throwable thrown) {
            blame(mind, i);
            throw thrown;
        }
    }
}
