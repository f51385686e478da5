package dev.wits.tune;

import dev.wits.core.portable.Numbers;
import java.util.Map;

/**
 * A game that threw, hung or gave no number, with all that is needed to play it again. Immutable.
 *
 * @param traits every value that was chosen, whether varied or set
 * @param reason a phrase such as {@code gave NaN for 'wins'}
 */
public record FailedGame(String brain, Map<String, Double> traits, long seed, String reason) {
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("brain " + brain);
        traits.forEach((name, value) -> text.append(", " + name + "=" + Numbers.plain(value)));
        return text + ", seed " + seed + ": " + reason;
    }
}
