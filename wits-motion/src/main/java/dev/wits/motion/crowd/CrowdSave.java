package dev.wits.motion.crowd;

import dev.wits.core.SaveException;
import dev.wits.core.portable.Envelope;
import dev.wits.motion.Point;
import dev.wits.motion.internal.Archive;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The format of a saved crowd. What must be checked comes first, so that a refusal changes nothing. */
final class CrowdSave {
    private static final Envelope ENVELOPE = new Envelope("WITSCRWD", 3);

    private CrowdSave() {}

    static byte[] write(Crowd crowd) {
        Archive archive = new Archive();
        archive.sync(crowd.units.size());
        archive.requirePassages(crowd.space());
        archive.sync(crowd.ownsRoutes);
        IdentityHashMap<Unit, Integer> numbers = new IdentityHashMap<>();
        for (Unit unit : crowd.units) {
            numbers.put(unit, numbers.size());
        }
        archive.sync(crowd.orders.size());
        for (Order order : crowd.orders) {
            order.sync(archive, name -> find(Collections.emptyMap(), name));
            archive.sync(order.size());
            for (Unit unit : order.members) {
                archive.sync(numbers.getOrDefault(unit, -1));
            }
        }
        archive.sync(crowd.ownsRoutes ? crowd.routes().save() : new byte[0]);
        syncUnits(crowd, archive);
        return archive.seal(ENVELOPE);
    }

    static void read(Crowd crowd, byte[] save, Formation... own) {
        Archive archive = Archive.open(ENVELOPE, save, "crowd");
        int units = archive.sync(0);
        if (units != crowd.units.size()) {
            throw new SaveException("The save has " + units + " units, but the crowd has " + crowd.units.size()
                    + ". Add the same units, in the same order, before loading.");
        }
        archive.requirePassages(crowd.space());
        if (archive.sync(false) != crowd.ownsRoutes) {
            throw new SaveException("Of the saved crowd and this one, only one has a route service of its own."
                    + " Make this crowd with the same constructor.");
        }
        Map<String, Formation> formations = new HashMap<>();
        List<Formation> known = new ArrayList<>(Formation.builtIn());
        Collections.addAll(known, own);
        for (Formation formation : known) {
            formations.put(formation.name(), formation);
        }
        List<Order> orders = new ArrayList<>();
        for (int count = archive.sync(0); count > 0; count--) {
            Order order = new Order(crowd, Point.of(0, 0));
            order.sync(archive, name -> find(formations, name));
            for (int size = archive.sync(0); size > 0; size--) {
                order.members.add(crowd.units.get(archive.sync(0)));
            }
            orders.add(order);
        }
        byte[] routes = archive.sync(new byte[0]);
        if (crowd.ownsRoutes) {
            crowd.routes().load(routes);
        }
        replaceOrders(crowd, orders);
        syncUnits(crowd, archive);
    }

    private static void replaceOrders(Crowd crowd, List<Order> orders) {
        for (Order old : crowd.orders) {
            for (Unit unit : old.members) {
                unit.pilot.order = null;
            }
            old.members.clear();
        }
        crowd.orders.clear();
        crowd.orders.addAll(orders);
        crowd.ordersChanged = true;
        for (Order order : orders) {
            for (Unit unit : order.members) {
                unit.pilot.order = order;
            }
        }
    }

    private static void syncUnits(Crowd crowd, Archive archive) {
        crowd.now = archive.sync(crowd.now);
        crowd.ticks = archive.sync(crowd.ticks);
        crowd.turns = archive.sync(crowd.turns);
        for (Unit unit : crowd.units) {
            unit.sync(archive);
        }
    }

    private static Formation find(Map<String, Formation> formations, String name) {
        Formation formation = formations.get(name);
        if (formation == null) {
            throw new SaveException(
                    "The save has an order in the formation '" + name + "'. Pass that formation to load.");
        }
        return formation;
    }
}
