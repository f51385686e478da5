package dev.wits.arcade.heist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.formats.Source;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardsTest {
    private static final Settings SETTINGS = Heist.GAME.settings();

    /** Two corners of the store, which is on nobody's beat and too far from the hall to be searched. */
    private static final double[] HERE = {1.5, 17.5};

    private static final double[] THERE = {3.5, 21.5};

    private static Night vanishFromAChase(Settings settings, double[] to) {
        Night night = Night.spotted(settings);
        night.playUntil(5, () -> night.ada.duty == Duty.AIM);
        night.thief.body.setPosition(to[0], to[1]);
        return night;
    }

    @Test
    void aGuardNoticesRadiosAttacksSearchesAndStandsDown() {
        Night night = Night.spotted(SETTINGS.withAgents(1));
        List<Duty> duties = new ArrayList<>(List.of(Duty.PATROL));
        night.playUntil(40, () -> {
            if (night.ada.duty != duties.get(duties.size() - 1)) {
                duties.add(night.ada.duty);
            }
            if (night.thief.lives < Thief.LIVES) {
                night.thief.body.setPosition(HERE[0], HERE[1]);
            }
            return duties.size() > 1 && night.ada.duty == Duty.PATROL;
        });
        assertThat(duties)
                .containsSubsequence(Duty.NOTICE, Duty.RADIO, Duty.AIM, Duty.SEARCH, Duty.STAND_DOWN, Duty.PATROL);
        assertThat(night.ada.actor.contacts()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void whereAnUnsensedThiefIsChangesNothingThatTheGuardsDo(int seed) {
        Night one = vanishFromAChase(SETTINGS.withSeed(seed), HERE);
        Night other = vanishFromAChase(SETTINGS.withSeed(seed), THERE);
        for (int second = 0; second < 30; second++) {
            one.play(1);
            other.play(1);
            assertThat(places(one)).isEqualTo(places(other));
        }
        assertThat(one.metric("searchTicks")).isPositive();
    }

    private static List<Double> places(Night night) {
        return night.game.guards.stream()
                .flatMap(guard -> List.of(guard.body.x(), guard.body.y()).stream())
                .toList();
    }

    @Test
    void theSearchOnlyShrinks() {
        Night night = vanishFromAChase(SETTINGS, HERE);
        night.playUntil(6, () -> night.ada.duty == Duty.SEARCH);
        List<Integer> left = new ArrayList<>();
        night.playUntil(21, () -> left.add(night.ada.actor.searchPoints().length / 2) && night.ada.duty != Duty.SEARCH);
        assertThat(left.get(0)).isGreaterThan(50);
        assertThat(left).isSortedAccordingTo((a, b) -> b - a);
        assertThat(left.stream().distinct()).hasSizeGreaterThan(10);
    }

    @Test
    void onlyTheRadioBringsTheOthers() {
        Night squad = vanishFromAChase(SETTINGS, HERE);
        Night loners = vanishFromAChase(SETTINGS.withBrain("loners"), HERE);
        squad.play(1);
        loners.play(1);
        assertThat(squad.duties()).allMatch(Duty::isHunting);
        assertThat(loners.duties()).filteredOn(Duty::isHunting).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void tokensLimitTheAttackersAndTheRestEncircle(int attackers) {
        Night night = Night.spotted(SETTINGS.withAgents(10).withTrait("attackers", attackers));
        night.thief.lives = 100;
        int most = 0;
        for (int tick = 0; tick < 900; tick++) {
            night.simulation.tick();
            most = Math.max(most, (int) night.game.guards.stream()
                    .filter(guard -> guard.actor.holds(GuardVocabulary.ATTACK))
                    .count());
        }
        assertThat(most).isEqualTo(attackers).isEqualTo(night.metric("mostAttackers"));
        assertThat(night.thief.lives < 100).isEqualTo(attackers > 0);
        assertThat(night.duties()).contains(Duty.FLANK);
    }

    @Test
    void aSaveAtAnyMomentOfAChaseOrASearchGoesOnAlike() {
        Simulation whole = vanishFromAChase(SETTINGS, HERE).simulation;
        Simulation relayed = whole;
        for (int saves = 0; saves < 80; saves++) {
            byte[] save = relayed.save();
            relayed = Simulation.load(Heist.GAME, Source.of("game.save", name -> new ByteArrayInputStream(save)));
            relayed.runUntil(relayed.ticks() + 7);
        }
        assertThat(relayed.result()).isEqualTo(whole.runUntil(relayed.ticks()).result());
        assertThat(whole.result().metrics().get("searchTicks").intValue()).isPositive();
    }

    @Test
    void theFrozenSaveIsInMidChase() {
        Heist game = (Heist) Simulation.load(Heist.GAME, Source.resource("dev/wits/arcade/version-1/heist-squad.save"))
                .world();
        assertThat(game.guards).allMatch(guard -> guard.duty.isHunting() && guard.actor.target() != null);
        assertThat(game.guards).anyMatch(guard -> guard.actor.holds(GuardVocabulary.ATTACK));
        assertThat(game.guards).anyMatch(guard -> guard.duty.isEncircling());
    }
}
