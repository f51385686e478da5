package dev.wits.inspector;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Gives teams colours that differ, as far as the colours go. Each follows from the team's name, so that it seldom changes when
 * another team leaves, and a team that is named for a colour has that one.
 */
final class TeamColors {
    private static final List<String> NAMES = List.of("red", "blue", "green", "yellow", "purple", "orange");
    private static final int[] COLORS = {0xFFFF8FA3, 0xFF4CC9F0, 0xFF69DB7C, 0xFFFFE066, 0xFFC08CFF, 0xFFFF922B};

    private final Map<String, Integer> colors = new HashMap<>();

    TeamColors(Stream<String> teams) {
        int[] uses = new int[COLORS.length];
        teams.distinct().sorted(TeamColors::namedFirst).forEach(team -> {
            int slot = named(team) >= 0 ? named(team) : Math.floorMod(team.hashCode(), COLORS.length);
            int fewest = Arrays.stream(uses).min().orElse(0);
            while (uses[slot] > fewest) {
                slot = (slot + 1) % COLORS.length;
            }
            uses[slot]++;
            colors.put(team, COLORS[slot]);
        });
    }

    int of(String team) {
        return colors.getOrDefault(team, Inks.GREY);
    }

    private static int named(String team) {
        return NAMES.indexOf(team.toLowerCase(Locale.ROOT));
    }

    private static int namedFirst(String one, String other) {
        return named(one) != named(other) ? named(other) - named(one) : one.compareTo(other);
    }
}
