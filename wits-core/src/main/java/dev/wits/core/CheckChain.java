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
        this.firstSite = 100 * assembly.chainSites(count);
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
                case 100:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 200:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 300:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 400:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 500:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 600:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 700:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 800:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 900:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 1000:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 1100:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 1200:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 1300:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 1400:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 1500:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 1600:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 1700:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 1800:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 1900:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 2000:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 2100:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 2200:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 2300:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 2400:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 2500:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 2600:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 2700:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 2800:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 2900:
                    if (tests[i].test(agent) || ++i == count) return i; // fall through
                case 3000:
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
