package dev.wits.nav.internal.space;

import dev.wits.nav.NavLink;
import dev.wits.nav.internal.space.Roads.Road;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A game's graph with its nodes numbered: where each is, and the roads and links that leave it. */
public final class RoadNetwork {
    public final double[] xs;
    public final double[] ys;
    public final double halfWidth;

    private final List<List<Road>> roadsFrom = new ArrayList<>();
    private final Map<Integer, List<NavLink>> linksAt = new HashMap<>();
    private final List<int[]> linkEnds = new ArrayList<>();
    private Roads roads = new Roads(Collections.emptyList(), 1);
    private double leastRoadCost;
    private double leastLinkCost = Double.POSITIVE_INFINITY;

    public RoadNetwork(int nodes, double halfWidth) {
        xs = new double[nodes];
        ys = new double[nodes];
        this.halfWidth = halfWidth;
    }

    /** Replaces the roads, which are then found from any point within a reach of them. */
    public void setRoads(List<Road> all, double reach) {
        roadsFrom.clear();
        while (roadsFrom.size() < xs.length) {
            roadsFrom.add(new ArrayList<>());
        }
        leastRoadCost = Double.POSITIVE_INFINITY;
        for (Road road : all) {
            roadsFrom.get(road.from).add(road);
            leastRoadCost = road.length > 0 ? Math.min(leastRoadCost, road.cost / road.length) : leastRoadCost;
        }
        roads = new Roads(all, reach);
    }

    /** Links come in the order of their ids. */
    public void addLink(NavLink link, int from, int to) {
        linkEnds.add(new int[] {from, to});
        linksAt.computeIfAbsent(from, node -> new ArrayList<>()).add(link);
        linksAt.computeIfAbsent(to, node -> new ArrayList<>()).add(link);
    }

    /** Call it when a link is added or changed. */
    public void notePrice(NavLink link) {
        double length = GridWalls.length(link.toX() - link.fromX(), link.toY() - link.fromY());
        leastLinkCost = length > 0 ? Math.min(leastLinkCost, link.cost() / length) : leastLinkCost;
    }

    public Roads roads() {
        return roads;
    }

    public List<Road> roadsFrom(int node) {
        return roadsFrom.get(node);
    }

    List<NavLink> linksAt(int node) {
        return linksAt.getOrDefault(node, Collections.emptyList());
    }

    boolean startsAt(NavLink link, int node) {
        return linkEnds.get(link.id())[0] == node;
    }

    int beyond(NavLink link, int node) {
        return linkEnds.get(link.id())[startsAt(link, node) ? 1 : 0];
    }

    /** No way costs less than this for each world unit between its ends, which gives searches a safe estimate. */
    double leastCostOfDistance() {
        double least = Math.min(leastRoadCost, leastLinkCost);
        return least == Double.POSITIVE_INFINITY ? 0 : least;
    }
}
