package dev.wits.core;

import java.util.List;
import java.util.function.Predicate;

/**
 * Conditions that are asked in order until one holds: the leading guards of a priority, or transitions of a state. They
 * get consecutive {@linkplain CallSites call sites}, so that one jump leads into straight, inlined code for all of them.
 */
final class CheckChain {
    static final int SITES = 32;

    final int count;
    private final Predicate<Object>[] tests;
    private final int[] askers;
    private final int firstSite;

    /** Takes as many as it can of the conditions, each of which is asked on behalf of the part with that id. */
    @SuppressWarnings({"unchecked", "rawtypes"}) // Java has no arrays of a generic type.
    CheckChain(Assembly assembly, List<Predicate<Object>> conditions, int[] askers) {
        this.count = Math.min(conditions.size(), SITES);
        this.tests = conditions.toArray(new Predicate[0]);
        this.askers = askers;
        this.firstSite = assembly.chainSites(count);
    }

    /** Returns the index of the first condition that holds, or the count. */
    @SuppressWarnings("fallthrough")
    int first(Mind<?> mind) {
        if (count == 0) {
            return 0;
        }
        Object agent = mind.agent;
        int i = 0;
        try {
            switch (firstSite) {
                case 0:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 1:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 2:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 3:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 4:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 5:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 6:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 7:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 8:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 9:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 10:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 11:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 12:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 13:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 14:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 15:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 16:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 17:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 18:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 19:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 20:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 21:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 22:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 23:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 24:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 25:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 26:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 27:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 28:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 29:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 30:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                default:
                    return tests[i].test(agent) ? i : count;
            }
        } catch (Throwable thrown) {
            mind.at = askers[i];
            throw thrown;
        }
    }
}
