package dev.wits.arcade;

import dev.wits.core.Mind;
import dev.wits.inspector.Control;
import dev.wits.inspector.Scene;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A scene's choices of brain: one for each role that has several, and one for the selected character. */
final class BrainControls {
    private static final int DIGIT_KEYS = 9;

    private final Scene scene;
    private final Simulation simulation;
    private final Supplier<@Nullable Mind<?>> selected;
    private final Map<String, Control> shown = new HashMap<>();
    private @Nullable Role<?> roleOnShow;

    BrainControls(Scene scene, Simulation simulation, Supplier<@Nullable Mind<?>> selected) {
        this.scene = scene;
        this.simulation = simulation;
        this.selected = selected;
    }

    /** Brings the scene up to date with the brains that the game offers. */
    void refresh() {
        Game game = simulation.settings().game();
        Cast cast = simulation.cast();
        for (Role<?> role : game.roles()) {
            Map<String, String> labels =
                    labels(simulation.settings().brains(role).keySet());
            if (labels.size() < 2) {
                continue;
            }
            boolean leads = role.equals(game.lead());
            String label = leads ? "Brain" : "Brain of the " + role;
            Control all = choice(label, labels, () -> cast.sharedBrainName(role), brain -> cast.swapAll(role, brain));
            show(label, leads ? all.hotKeys(digits(labels.size())) : all);
        }
        roleOnShow = null;
        followSelection();
    }

    /** Offers the selected character the brains of its own role. */
    void followSelection() {
        Cast cast = simulation.cast();
        if (!shown.containsKey("Brain")) {
            return;
        }
        Role<?> lead = simulation.settings().game().lead();
        Mind<?> mind = selected.get();
        Role<?> own = mind == null ? null : cast.role(mind);
        Role<?> role = own == null ? lead : own;
        if (role.equals(roleOnShow)) {
            return;
        }
        roleOnShow = role;
        if (cast.playing(lead).size() > 1) {
            String one = "Selected only";
            Map<String, String> labels =
                    labels(simulation.settings().brains(role).keySet());
            show(one, choice(one, labels, () -> cast.brainName(selected.get()), this::swapSelected));
        }
    }

    private void swapSelected(String brain) {
        Mind<?> mind = selected.get();
        if (mind != null) {
            simulation.cast().swap(mind, brain);
        }
    }

    private void show(String label, Control control) {
        Control old = shown.put(label, control);
        if (old == null) {
            scene.add(control);
        } else {
            scene.replace(old, control);
        }
    }

    private static Control choice(
            String label, Map<String, String> labels, Supplier<String> getter, Consumer<String> setter) {
        return Control.choice(
                label,
                List.copyOf(labels.values()),
                () -> labels.getOrDefault(getter.get(), ""),
                chosen -> labels.forEach((brain, its) -> {
                    if (its.equals(chosen)) {
                        setter.accept(brain);
                    }
                }));
    }

    /** A file goes by its own name, without its folders, unless that is taken. */
    private static Map<String, String> labels(Set<String> brains) {
        Map<String, String> labels = new LinkedHashMap<>();
        for (String brain : brains) {
            String brief = Cast.brief(brain);
            labels.put(brain, brains.contains(brief) || labels.containsValue(brief) ? brain : brief);
        }
        return labels;
    }

    private static String[] digits(int count) {
        return IntStream.rangeClosed(1, Math.min(count, DIGIT_KEYS))
                .mapToObj(Integer::toString)
                .toArray(String[]::new);
    }
}
