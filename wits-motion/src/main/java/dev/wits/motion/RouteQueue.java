package dev.wits.motion;

import dev.wits.motion.RouteRequest.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every request of a service, in the order in which their tickets were made, and whose turn it is. A request writes only
 * its own elements of the arrays, so threads need no lock, and the order in which they ask does not matter.
 */
final class RouteQueue {
    /** One step of priority is worth this many updates of waiting. */
    static final int AGEING = 30;

    private static final long NEVER = Long.MAX_VALUE;

    private final List<RouteRequest> requests = new ArrayList<>();

    // Side by side, since they are scanned: when each is due, and a hash of its goal.
    private long[] dues = {};
    private int[] goals = {};

    private boolean anyClosed;

    static long due(RouteRequest request) {
        return request.since - (long) AGEING * request.priority;
    }

    RouteRequest open() {
        RouteRequest request = new RouteRequest();
        request.index = requests.size();
        if (request.index == dues.length) {
            dues = Arrays.copyOf(dues, 2 * dues.length + 16);
            goals = Arrays.copyOf(goals, dues.length);
        }
        requests.add(request);
        move(request, State.IDLE);
        return request;
    }

    void move(RouteRequest request, State state) {
        request.state = state;
        dues[request.index] = state == State.QUEUED ? due(request) : NEVER;
        goals[request.index] = 31 * Double.hashCode(request.toX + 0.0) + Double.hashCode(request.toY + 0.0);
        if (state == State.CLOSED) {
            anyClosed = true;
        }
    }

    /** Returns the open requests, having dropped the others. */
    List<RouteRequest> compact() {
        if (anyClosed) {
            anyClosed = false;
            requests.removeIf(request -> request.state == State.CLOSED);
            for (int i = 0; i < requests.size(); i++) {
                requests.get(i).index = i;
                move(requests.get(i), requests.get(i).state);
            }
        }
        return requests;
    }

    /** The queued request that is due soonest; of equals, that of the oldest ticket. */
    @Nullable
    RouteRequest first() {
        long soonest = NEVER;
        int first = -1;
        for (int i = 0, size = requests.size(); i < size; i++) {
            if (dues[i] < soonest) {
                soonest = dues[i];
                first = i;
            }
        }
        return first < 0 ? null : requests.get(first);
    }

    /** Adds the queued requests that share a goal with the one in a list, soonest first, until the list is so long. */
    void gather(List<RouteRequest> group, int most) {
        RouteRequest leader = group.get(0);
        int goal = goals[leader.index];
        for (int i = 0, size = requests.size(); i < size && group.size() < most; i++) {
            if (goals[i] == goal && dues[i] != NEVER && i != leader.index && leader.sharesGoalWith(requests.get(i))) {
                int at = group.size();
                while (at > 1 && dues[group.get(at - 1).index] > dues[i]) {
                    at--;
                }
                group.add(at, requests.get(i));
            }
        }
    }
}
