package dev.wits.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Mind;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.JsonNode;

@Timeout(60)
class InspectorTest {
    private final Inspector inspector = new Inspector();
    private Yard yard;
    private Tab tab;

    private void watch(int hens) throws IOException {
        yard = new Yard(hens);
        tab = new Tab(inspector.show(yard.scene()).serve(0));
        until(() -> tab.seen.tick() > 0);
    }

    @AfterEach
    void close() throws IOException {
        inspector.close();
        if (tab != null) {
            tab.close();
        }
    }

    private void until(BooleanSupplier condition) {
        tab.until(() -> inspector.tick(yard::step), condition);
    }

    private int ticksIn(int frames) {
        int before = yard.ticks;
        for (int i = 0; i < frames; i++) {
            inspector.tick(yard::step);
        }
        return yard.ticks - before;
    }

    private JsonNode part(String name) {
        return tab.seen.part(name);
    }

    @Test
    void choresGoOnWhilePaused() throws IOException {
        watch(1);
        tab.send("action=pause");
        assertThat(ticksIn(5)).isZero();
        int[] steps = {0};
        int[] chores = {0};
        inspector.run(1000, () -> steps[0]++, () -> {
            if (++chores[0] == 5) {
                Thread.currentThread().interrupt();
            }
        });
        Thread.interrupted();
        assertThat(chores[0]).isEqualTo(5);
        assertThat(steps[0]).isZero();
    }

    @Test
    void pausesStepsAndChangesSpeedWithoutBlocking() throws IOException {
        watch(2);
        tab.send("action=pause");
        assertThat(ticksIn(50)).isZero();
        tab.send("action=step", "action=step");
        assertThat(ticksIn(50)).isEqualTo(2);
        tab.send("action=resume", "action=speed&x=0.1");
        assertThat(ticksIn(50)).isEqualTo(5);
        tab.send("action=speed&x=4");
        assertThat(ticksIn(50)).isEqualTo(200);
    }

    @Test
    void aBreakpointStopsOnTheTickThatTheSelectedAgentEnters() throws IOException {
        watch(3);
        yard.hen(0).x = 0;
        yard.hen(1).x = 15;
        yard.hen(2).nervous = true;
        tab.send("action=select&x=1", "action=breakpoint&name=hen/hen/west&x=1", "action=speed&x=8");
        until(() -> part("status").path("paused").asBoolean(false));

        Mind<?> mind = yard.minds.get(1);
        assertThat(inspector.selected()).isSameAs(mind);
        assertThat(mind.view().since(mind.brain().nodes().get(3))).isEqualTo(mind.now());
        assertThat(part("status").get("cause").asString()).isEqualTo("hen 2 entered west");
        assertThat(tab.seen.tick()).isEqualTo(yard.ticks);
        assertThat(part("why:1").asString()).isEqualTo(mind.explain());
        assertThat(part("doing").get("1").asString()).isEqualTo("west");
    }

    @Test
    void anAgentThatDithersIsFlaggedThoughAnotherIsSelected() throws IOException {
        watch(2);
        yard.hen(1).nervous = true;
        until(() -> !tab.seen.marks("warning").isEmpty());
        assertThat(tab.seen.marks)
                .filteredOn(mark -> mark.get("kind").asString().equals("warning"))
                .allMatch(mark -> mark.get("agent").asInt() == 1
                        && mark.get("text").asString().contains("east and west"));
    }

    @Test
    void traitsChangeBetweenTicksAndStayInRange() throws IOException {
        watch(3);
        tab.send("action=pause", "action=trait&name=pace&x=7.5", "action=trait&name=unknown&x=1");
        assertThat(yard.minds.get(0).get(Yard.PACE)).isEqualTo(2);
        until(() -> part("traits:0").get(0).get("value").asDouble() == 7.5);
        assertThat(yard.minds).extracting(mind -> mind.get(Yard.PACE)).containsExactly(7.5, 2.0, 2.0);

        tab.send("action=trait-for-all&name=pace&x=99");
        ticksIn(1);
        assertThat(yard.minds).extracting(mind -> mind.get(Yard.PACE)).containsOnly(10.0);
    }

    @Test
    void everyPressOfAHotKeyCountsThoughNoFrameComesBetween() throws IOException {
        watch(1);
        Yard.Hen hen = yard.hen(0);
        String[] feed = {"corn"};
        hen.x = 0;
        inspector.show(new Scene("Keys")
                .add(Control.slider("Place", 0, 1, 0.1, () -> hen.x, x -> hen.x = x)
                        .hotKeys("Q", "W"))
                .add(Control.toggle("Nervous", () -> hen.nervous, on -> hen.nervous = on)
                        .hotKeys("N"))
                .add(Control.choice("Feed", List.of("corn", "oats", "rye"), () -> feed[0], next -> feed[0] = next)
                        .hotKeys("F")));
        tab.send("action=pause");
        for (String key : "Q W W W W Q N N F F X".split(" ", -1)) {
            tab.send("action=hot-key&name=" + key);
        }
        tab.send("action=control&x=0&text=NaN");
        ticksIn(1);
        assertThat(hen.x).isEqualTo(0.3);
        assertThat(hen.nervous).isFalse();
        assertThat(feed[0]).isEqualTo("rye");
    }

    @Test
    void onlyClaimedInputReachesTheGame() throws IOException {
        watch(1);
        tab.send(
                "action=key&name=ArrowUp&x=1",
                "action=key&name=Q&x=1",
                "action=pointer&name=drag&x=3&y=4",
                "action=control&x=2&text=true",
                "action=control&x=99",
                "action=choose&x=5");
        ticksIn(1);
        assertThat(yard.inputs).containsExactly("ArrowUp down", "DRAG 3,4");
        assertThat(yard.hen(0).nervous).isTrue();
    }

    @Test
    void watchingChangesNoDecision() throws IOException {
        watch(5);
        tab.send("action=select&x=3", "action=overlay&name=Feed&x=1", "action=speed&x=3");
        ticksIn(700);
        Yard alone = new Yard(5);
        while (alone.ticks < yard.ticks) {
            alone.step();
        }
        for (int i = 0; i < 5; i++) {
            assertThat(yard.hen(i).x).isEqualTo(alone.hen(i).x);
            assertThat(yard.minds.get(i).save()).isEqualTo(alone.minds.get(i).save());
        }
    }

    @Test
    void paintsOnlyWhatSomeoneCanSee() throws IOException {
        yard = new Yard(1);
        inspector.show(yard.scene()).serve(0);
        ticksIn(100);
        assertThat(yard.fencePaintings).isZero();

        tab = new Tab(inspector.address());
        until(() -> tab.seen.tick() > 0);
        ticksIn(2000);
        assertThat(yard.fencePaintings).isEqualTo(1);
        assertThat(part("picture").toString()).doesNotContain("Feed");
        tab.send("action=overlay&name=Feed&x=1");
        until(() -> part("picture").toString().contains("Feed"));
    }

    @Test
    void aLateTabGetsEverythingThatWasSentOnce() throws IOException {
        watch(2);
        ticksIn(4000);
        try (Tab late = new Tab(inspector.address())) {
            late.until(() -> {}, () -> late.seen.tick() == yard.ticks);
            until(() -> tab.seen.tick() >= late.seen.tick());
            assertThat(late.seen.ticks).hasSize(1800);
            for (String name : List.of("scene", "roster", "layer:0", "brain:0", "traits:1")) {
                assertThat(late.seen.part(name).isContainer()).as(name).isTrue();
                assertThat(late.seen.part(name)).isEqualTo(part(name));
            }
        }
    }

    @Test
    void aClosedTabLeavesNoHeldKey() throws IOException {
        watch(1);
        tab.send("action=key&name=ArrowUp&x=1", "action=pause");
        assertThat(ticksIn(5)).isZero();
        tab.close();
        until(() -> yard.inputs.size() == 2);
        assertThat(yard.inputs).containsExactly("ArrowUp down", "ArrowUp up");
        assertThat(ticksIn(20)).isZero();
    }

    @Test
    void onlyAGameThatIsNotPlayedOnThePageGoesOnOnceItIsDeserted() throws IOException {
        for (boolean takesKeys : new boolean[] {true, false}) {
            Director director = new Director();
            Server server = new Server(0, null, List.of());
            director.serve(server);
            director.show(takesKeys ? new Yard(1).scene() : new Scene("Own window"));
            director.playback.pause("");
            server.skippedNanos = 30_000_000_000L;
            director.beforeTick();
            assertThat(director.playback.isPaused()).isTrue();
            server.skippedNanos = 90_000_000_000L;
            director.beforeTick();
            assertThat(director.playback.isPaused()).isEqualTo(takesKeys);
            director.close();
        }
    }

    @Test
    void breakpointsWaitWhileAnotherGameIsShown() throws IOException {
        watch(1);
        tab.send("action=breakpoint&name=hen/hen/west&x=1");
        until(() -> part("status").path("breakpoints").size() == 1);
        inspector.show(new Scene("Another"));
        until(() -> part("status").path("breakpoints").isEmpty());
        inspector.show(yard.scene());
        yard.hen(0).nervous = true;
        until(() -> part("status").path("paused").asBoolean(false));
    }

    @Test
    void aBreakpointOnAValueStopsOnTheTickOfTheChange() throws IOException {
        watch(1);
        tab.send("action=watch&x=1&text=memory%1F%1Flaps%1F>=%1F2", "action=speed&x=8");
        yard.hen(0).nervous = true;
        until(() -> part("status").path("paused").asBoolean(false));
        assertThat(part("status").get("cause").asString()).isEqualTo("hen 1: laps became 2");
        assertThat(yard.minds.get(0).get(Yard.LAPS)).isEqualTo(2);
        assertThat(yard.minds.get(0).explain()).startsWith("strut");
        tab.send("action=resume");
        until(() -> yard.minds.get(0).get(Yard.LAPS) > 5);
    }

    @Test
    void aTabThatStopsReadingHoldsNothingUp() throws IOException {
        watch(1);
        int[] version = {0};
        // About 45 kB a frame, and 45 MB in all: far more than the sockets can hold.
        inspector.show(new Scene("noise")
                .world(canvas -> canvas.heat(0, 0, 1, 90, 90, (x, y) -> x + version[0], 1, true)));
        try (Socket stuck = Tab.stream(inspector.address())) {
            assertThat(Tab.status(stuck)).isEqualTo(200);
            while (version[0] < 1000) {
                inspector.tick(() -> version[0]++);
            }
            tab.until(() -> {}, () -> part("scene").get("title").asString().equals("noise") && tab.seen.tick() == 1000);
        }
    }

    @Test
    void inACrowdOnlyTheSelectedAgentIsFollowed() throws IOException {
        watch(10_000);
        assertThat(part("roster").get("ids")).hasSize(10_000);
        tab.send("action=select&x=9876", "action=peek&text=5,6,x");
        until(() -> part("minds").has("9876") && part("doing").has("6"));
        assertThat(part("minds").propertyNames()).containsExactly("9876");
        assertThat(part("doing").propertyNames()).containsExactlyInAnyOrder("9876", "5", "6");
    }

    @Test
    void agentsKeepTheirNumbersAsOthersComeAndGo() throws IOException {
        watch(3);
        tab.send("action=select&x=2");
        yard.minds.remove(0);
        yard.minds.add(yard.brain.spawn(new Yard.Hen(), 9));
        until(() -> part("roster").get("ids").toString().equals("[1,2,3]"));
        assertThat(inspector.selected()).isSameAs(yard.minds.get(1));

        yard.minds.remove(1);
        yard.minds.get(1).switchTo(Yard.brain("rooster"));
        until(() ->
                part("status").get("selected").asInt() == 3 && !part("minds").has("2"));
        assertThat(part(part("minds").get("3").get("brain").asString())
                        .get("name")
                        .asString())
                .isEqualTo("rooster");
    }

    @Test
    void aRestartKeepsWhatTheViewerSetUpAndAnotherGameDoesNot() throws IOException {
        watch(3);
        tab.send("action=select&x=2", "action=overlay&name=Feed&x=1", "action=breakpoint&name=hen/hen/west&x=1");
        ticksIn(1);
        yard = new Yard(4);
        yard.hen(2).nervous = true;
        inspector.show(yard.scene());
        assertThat(ticksIn(10)).isEqualTo(1);
        until(() -> part("roster").get("ids").size() == 4
                && part("status").get("paused").asBoolean());
        assertThat(part("picture").toString()).contains("Feed");

        yard = new Yard(3, "duck");
        inspector.show(yard.scene());
        ticksIn(1);
        assertThat(inspector.selected()).isSameAs(yard.minds.get(0));
    }

    @Test
    void aPainterThatThrowsShowsABannerAndTheGameGoesOn() throws IOException {
        watch(1);
        inspector.show(yard.scene().world(canvas -> canvas.polygon(new double[3], Style.fill(-1))));
        assertThat(ticksIn(10)).isEqualTo(10);
        until(() -> part("error").asString().contains("pairs of x and y"));
        inspector.showError("hen.yaml:3: no such state");
        until(() -> part("error").asString().equals("hen.yaml:3: no such state"));
    }

    @Test
    void aGalleryPaintsAndChoosesOnTheGamesThread() throws IOException {
        yard = new Yard(1);
        List<Thread> threads = new ArrayList<>();
        inspector.offer(new Gallery("All", "Pick one.")
                .add("Yard", "Hens.", canvas -> threads.add(Thread.currentThread()), () -> {
                    threads.add(Thread.currentThread());
                    inspector.show(yard.scene());
                }));
        tab = new Tab(inspector.serve(0));
        until(() -> part("gallery").has("cards"));
        assertThat(threads).isEmpty();
        tab.send("action=gallery", "action=gallery");
        until(() -> part("gallery").get("cards").get(0).has("picture")
                && part("status").has("hasScene"));
        assertThat(part("status").get("hasScene").asBoolean()).isFalse();
        tab.send("action=choose&x=0");
        until(() -> part("scene").has("title"));
        assertThat(threads).containsExactly(Thread.currentThread(), Thread.currentThread());
    }

    @Test
    void oneLineIsEnoughToWatchAndPause() throws IOException, InterruptedException {
        yard = new Yard(40);
        Inspector attached = Inspector.attach(yard.minds);
        tab = new Tab(attached.address());
        Thread game = new Thread(() -> {
            while (!Thread.currentThread().isInterrupted()) {
                yard.step();
            }
            attached.close();
        });
        game.start();
        try {
            tab.until(() -> {}, () -> tab.seen.tick() > 0);
            tab.send("action=pause");
            tab.until(() -> {}, () -> part("status").get("paused").asBoolean() && tab.seen.tick() == yard.ticks);
            long pausedAt = tab.seen.tick();
            tab.send("action=step");
            tab.until(() -> {}, () -> tab.seen.tick() > pausedAt);
            assertThat((long) yard.ticks).isEqualTo(pausedAt + 1);
            assertThat(yard.minds.get(39).now()).isEqualTo(yard.minds.get(0).now());
        } finally {
            game.interrupt();
            game.join();
        }
    }
}
