package dev.wits.bench;

import java.util.LinkedHashMap;
import java.util.Map;

/** The suites by name, in the order in which they run. */
final class Suites {
    private Suites() {}

    static Map<String, Suite> all() {
        Map<String, Suite> suites = new LinkedHashMap<>();
        suites.put("brains", new BrainsSuite());
        suites.put("paths", new PathsSuite());
        suites.put("fields", new FieldsSuite());
        suites.put("agents", new AgentsSuite());
        suites.put("inspector", new InspectorSuite());
        suites.put("crowd", new CrowdSuite());
        suites.put("moves", new MovesSuite());
        suites.put("tactics", new TacticsSuite());
        suites.put("meshes", new MeshesSuite());
        return suites;
    }
}
