package dev.wits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class SharedFinderTest {
    @Test
    void aQueryDuringAnotherIsRefusedAndTheFinderRecovers() {
        PathFinder finder = new PathFinder(Grid.of("...", "##.", "..."));
        finder.setMomentum(
                Momentum.of(1, 2).withTurnSpeed(angle -> finder.find(0, 0, 1, 0).cost()));
        assertThatThrownBy(() -> finder.find(0, 0, 0, 2))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("each thread");
        assertThat(finder.setMomentum(null).find(0, 0, 0, 2).cost()).isEqualTo(6);
    }
}
