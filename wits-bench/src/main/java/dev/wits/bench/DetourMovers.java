package dev.wits.bench;

import dev.wits.cli.scene.Movers;
import dev.wits.cli.scene.Scene;
import dev.wits.motion.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.recast4j.detour.FindNearestPolyResult;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.crowd.Crowd;
import org.recast4j.detour.crowd.CrowdAgent;
import org.recast4j.detour.crowd.CrowdAgentParams;
import org.recast4j.detour.crowd.CrowdConfig;
import org.recast4j.detour.crowd.ObstacleAvoidanceQuery.ObstacleAvoidanceParams;

/** Plays a scene with recast4j's DetourCrowd. It has no formations, and leaves it to the game to stop an agent. */
final class DetourMovers implements Movers {
    /** How far an agent looks for others, in radii. */
    private static final float RANGE = 6;

    /** In top speeds a second, which answers as quickly as a {@code SimpleBody} does. */
    private static final float ACCELERATION = 20;

    private final Crowd crowd;
    private final List<CrowdAgent> agents = new ArrayList<>();
    private final List<Errand> errands = new ArrayList<>();
    private final float seconds;

    /** Takes a mesh from {@link #meshFor}. */
    DetourMovers(Scene scene, NavMesh mesh) {
        seconds = (float) (1 / scene.rate());
        CrowdConfig config = new CrowdConfig(largestRadius(scene));
        // With the default queue, most of a large crowd would stand for seconds without a route.
        config.pathQueueSize = Math.max(config.pathQueueSize, scene.units().size());
        config.maxFindPathIterations = 5000;
        crowd = new Crowd(config, mesh);
        ObstacleAvoidanceParams avoidance = new ObstacleAvoidanceParams();
        // The third of the four usual levels of quality.
        avoidance.velBias = 0.5f;
        avoidance.adaptiveDivs = 7;
        avoidance.adaptiveRings = 2;
        avoidance.adaptiveDepth = 3;
        crowd.setObstacleAvoidanceParams(0, avoidance);
        NavMeshQuery query = new NavMeshQuery(mesh);
        for (Scene.Group group : scene.groups()) {
            List<CrowdAgent> members = group.units().stream()
                    .map(unit -> crowd.addAgent(position(unit.x(), unit.y()), body(unit, config.maxAgentRadius)))
                    .toList();
            agents.addAll(members);
            Point to = group.to();
            if (to != null) {
                float[] around = {4, RecastMesh.AGENT_HEIGHT, 4};
                FindNearestPolyResult goal =
                        query.findNearestPoly(position(to.x(), to.y()), around, crowd.getFilter(0)).result;
                errands.add(new Errand(members, to, group.reach(), goal));
            }
        }
    }

    /** One mesh serves a whole crowd, so it is baked for the largest body. */
    static NavMesh meshFor(Scene scene) {
        return RecastMesh.bake(scene.grid(), largestRadius(scene));
    }

    private static float largestRadius(Scene scene) {
        return (float)
                scene.units().stream().mapToDouble(Scene.Start::radius).max().orElse(0.5);
    }

    private static float[] position(double x, double y) {
        return new float[] {(float) x, 0, (float) y};
    }

    private static CrowdAgentParams body(Scene.Start unit, float largestRadius) {
        CrowdAgentParams body = new CrowdAgentParams();
        body.radius = (float) unit.radius();
        body.height = RecastMesh.AGENT_HEIGHT;
        body.maxSpeed = (float) unit.topSpeed();
        body.maxAcceleration = body.maxSpeed * ACCELERATION;
        body.collisionQueryRange = Math.max(RANGE * body.radius, 1.5f * (body.radius + largestRadius));
        body.pathOptimizationRange = 30 * body.radius;
        body.updateFlags = CrowdAgentParams.DT_CROWD_ANTICIPATE_TURNS
                | CrowdAgentParams.DT_CROWD_OBSTACLE_AVOIDANCE
                | CrowdAgentParams.DT_CROWD_OPTIMIZE_VIS
                | CrowdAgentParams.DT_CROWD_OPTIMIZE_TOPO;
        return body;
    }

    @Override
    public void step() {
        errands.forEach(Errand::stopAndResume);
        crowd.update(seconds, null);
    }

    @Override
    public double x(int unit) {
        return agents.get(unit).npos[0];
    }

    @Override
    public double y(int unit) {
        return agents.get(unit).npos[2];
    }

    /** One order. Those who come first go furthest in, so that they leave room, and any who is pushed out goes back. */
    private final class Errand {
        private final List<CrowdAgent> members;
        private final Point to;
        private final double reach;
        private final FindNearestPolyResult goal;
        private final Set<CrowdAgent> stopped = new HashSet<>();

        Errand(List<CrowdAgent> members, Point to, double reach, FindNearestPolyResult goal) {
            this.members = members;
            this.to = to;
            this.reach = reach;
            this.goal = goal;
            members.forEach(this::send);
        }

        private void send(CrowdAgent agent) {
            crowd.requestMoveTarget(agent, goal.getNearestRef(), goal.getNearestPos());
        }

        void stopAndResume() {
            double stopAt = 0.9 * reach * Math.sqrt((stopped.size() + 1.0) / members.size());
            for (CrowdAgent agent : members) {
                double dx = agent.npos[0] - to.x();
                double dy = agent.npos[2] - to.y();
                double distance = Math.sqrt(dx * dx + dy * dy);
                if (distance < stopAt && stopped.add(agent)) {
                    crowd.resetMoveTarget(agent);
                } else if (distance > reach && stopped.remove(agent)) {
                    send(agent);
                }
            }
        }
    }
}
