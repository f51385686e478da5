package dev.wits.tactics;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Child;
import dev.wits.core.Scratch;
import dev.wits.motion.Navigator;
import dev.wits.nav.CostOverlay;
import dev.wits.nav.mesh.MeshSpace;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An influence map as a cost for routes, and the behaviour that puts it on the trips under it. */
final class InfluenceCost implements CostOverlay {
    private @Nullable InfluenceMap map;
    private double weight;

    static <A> Behavior<A> avoiding(
            Function<A, Actor> actor,
            Function<A, Navigator> navigator,
            String map,
            Amount weight,
            Behavior<? super A> child) {
        return Behaviors.custom("avoiding", "avoiding " + map, layout -> {
            layout.setting("map", map);
            layout.setting("weight", weight);
            layout.detail("weight " + layout.amount("weight", weight));
            Scratch<InfluenceCost> costs = layout.scratch(InfluenceCost::new);
            Child body = layout.child(child);
            return (agent, context) -> {
                InfluenceMap shunned = actor.apply(agent).tactics().influence(map);
                navigator.apply(agent).setOverlay(costs.get(context).set(shunned, weight.get(context)));
                try {
                    return body.run(context);
                } finally {
                    navigator.apply(agent).setOverlay(null);
                }
            };
        });
    }

    InfluenceCost set(InfluenceMap newMap, double newWeight) {
        if (newMap.space() instanceof MeshSpace) {
            throw new IllegalArgumentException(
                    "Routes on a mesh take no cost overlay, so they cannot shun an influence"
                            + " map. Choose safe places to go to with Spots.avoiding(), or price the ground with mesh.setCost().");
        }
        map = newMap;
        weight = newWeight;
        return this;
    }

    @Override
    public double extraCost(int x, int y) {
        return map == null ? 0 : Math.max(0, weight) * Math.max(0, map.atCell(x, y));
    }
}
