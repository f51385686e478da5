package dev.wits.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.wits.core.SaveException;
import dev.wits.motion.RouteService.Ticket;
import dev.wits.nav.Door;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.NavLink;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Router;
import dev.wits.nav.Shape;
import dev.wits.nav.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RouteServiceTest {
    private static final int SIDE = 48;

    /** A route as it was told. */
    private static final class Heard implements Router.Waypoints {
        final List<Point> points = new ArrayList<>();
        final List<Integer> links = new ArrayList<>();
        Reason reason;

        static Heard from(Ticket ticket) {
            Heard heard = new Heard();
            heard.reason = ticket.collect(heard);
            return heard;
        }

        @Override
        public void add(double x, double y) {
            points.add(Point.of(x, y));
        }

        @Override
        public void cross(NavLink link) {
            links.add(points.size());
        }

        double length() {
            return IntStream.range(1, points.size())
                    .mapToDouble(i -> Math.hypot(
                            points.get(i).x() - points.get(i - 1).x(),
                            points.get(i).y() - points.get(i - 1).y()))
                    .sum();
        }

        @Override
        public String toString() {
            return reason + " " + points + " " + links;
        }
    }

    private static GridSpace rubble(long seed, boolean passages) {
        Random random = new Random(seed);
        Grid grid = new Grid(SIDE, SIDE);
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            grid.setBlocked(cell % SIDE, cell / SIDE, random.nextDouble() < 0.05 * (1 + seed % 6));
            grid.setCost(cell % SIDE, cell / SIDE, passages && seed % 2 == 0 ? 1 + random.nextInt(3) : 1);
        }
        GridSpace space = GridSpace.yDown(grid, 1);
        for (int i = 0; passages && i < 4; i++) {
            space.door(Shape.rectangle(random.nextInt(SIDE), random.nextInt(SIDE), 1, 9), i < 2 ? "door" : "gate");
            space.link(5 + i, spot(random), 30 + i, spot(random), 6, "jump").setOneWay(i % 2 == 0);
        }
        return space;
    }

    private static double spot(Random random) {
        return random.nextInt(SIDE) + 0.5;
    }

    private static List<Ticket> tickets(RouteService service, int count) {
        return Stream.generate(service::ticket).limit(count).toList();
    }

    private static int updatesUntilQuiet(RouteService service) {
        int updates = 0;
        for (; service.waiting() > 0 && updates < 100_000; updates++) {
            service.update();
        }
        return updates;
    }

    @Test
    void anAnswerIsTheRoutersOwnAtAnyBudget() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            GridSpace space = rubble(seed, true);
            RouteService service = new RouteService(space).setBudget(1 + random.nextInt(1 << (8 + seed % 12)));
            Ticket ticket = service.ticket();
            Router router = space.router();
            if (seed % 3 == 0) {
                ticket.setKinds(Set.of("door", "jump"));
                router.setKinds(Set.of("door", "jump"));
                ticket.exclude(space.doors().subList(0, 1), space.links().subList(1, 3));
                router.exclude(space.doors().subList(0, 1), space.links().subList(1, 3));
            }
            double[] ends = {spot(random), spot(random), spot(random) + 2, spot(random)};
            double radius = random.nextDouble() * 0.8;
            boolean nearest = random.nextBoolean();
            ticket.request(ends[0], ends[1], ends[2], ends[3], radius, nearest, 0);
            updatesUntilQuiet(service);
            Heard direct = new Heard();
            direct.reason = router.find(ends[0], ends[1], ends[2], ends[3], radius, nearest, direct);
            assertThat(Heard.from(ticket)).as("seed %d", seed).hasToString(direct.toString());
            assertThat(Heard.from(ticket).reason).isEqualTo(Reason.UNFINISHED);
        }
    }

    @Test
    void thoseWithOneGoalGetSoundRoutesThatAreAboutAsShort() {
        int reached = 0;
        for (int seed = 0; seed < 24; seed++) {
            Random random = new Random(seed);
            GridSpace space = rubble(seed, false);
            RouteService service = new RouteService(space);
            List<Ticket> tickets = tickets(service, 80);
            List<Heard> direct = new ArrayList<>();
            Point goal = Point.of(spot(random), spot(random));
            for (Ticket ticket : tickets) {
                Point start = Point.of(spot(random), spot(random));
                ticket.request(start.x(), start.y(), goal.x(), goal.y(), 0.3, seed % 2 == 0, 0);
                Heard own = new Heard();
                own.reason = space.router().find(start.x(), start.y(), goal.x(), goal.y(), 0.3, seed % 2 == 0, own);
                direct.add(own);
            }
            updatesUntilQuiet(service);
            for (int i = 0; i < tickets.size(); i++) {
                Heard shared = Heard.from(tickets.get(i));
                assertThat(shared.reason).as("seed %d", seed).isEqualTo(direct.get(i).reason);
                assertThat(shared.length())
                        .isLessThanOrEqualTo(1.09 * direct.get(i).length() + 1);
                for (int point = 1; point < shared.points.size(); point++) {
                    Point from = shared.points.get(point - 1);
                    Point to = shared.points.get(point);
                    assertThat(space.isClear(from.x(), from.y(), to.x(), to.y(), 0.3))
                            .isTrue();
                }
                if (shared.reason == Reason.REACHED) {
                    assertThat(shared.points)
                            .startsWith(direct.get(i).points.get(0))
                            .endsWith(goal);
                    reached++;
                }
            }
        }
        assertThat(reached).isGreaterThan(1000);
    }

    /** A long way round, over ground that is too uneven for a search to jump across. */
    private static GridSpace detour() {
        Grid grid = new Grid(128, 128);
        for (int cell = 0; cell < 128 * 128; cell += 3) {
            grid.setCost(cell % 128, cell / 128, 1.001);
        }
        return GridSpace.yDown(grid, 1).block(Shape.rectangle(64, 0, 1, 120));
    }

    @Test
    void oneGoalTakesFarFewerUpdatesThanMany() {
        int[] updates = new int[2];
        for (int spread = 0; spread < 2; spread++) {
            RouteService service = new RouteService(detour()).setBudget(100_000);
            for (int i = 0; i < 100; i++) {
                service.ticket().request(5.5 + i % 10, 5.5 + 0.1 * i, 120.5, 5.5 + spread * 0.001 * i, 0.3, false, 0);
            }
            updates[spread] = updatesUntilQuiet(service);
        }
        assertThat(updates[0]).isLessThan(updates[1] / 10);
    }

    @Test
    void aSearchEndsThoughTheMapIsEditedInEveryFrame() {
        GridSpace space = detour();
        RouteService service = new RouteService(space).setBudget(5_000);
        Ticket ticket = service.ticket();
        ticket.request(5.5, 5.5, 120.5, 5.5, 0.3, false, 0);
        int calm = updatesUntilQuiet(service);
        ticket.request(5.5, 5.5, 120.5, 5.5, 0.3, false, 0);
        for (int update = 0; update < calm; update++) {
            assertThat(ticket.isReady()).isFalse();
            service.update();
            space.grid().setBlocked(30, 60, update % 2 == 0);
        }
        assertThat(calm).isGreaterThan(20);
        assertThat(Heard.from(ticket).reason).isEqualTo(Reason.REACHED);
    }

    @Test
    void theUrgentGoFirstEvenInTheMiddleOfAGroup() {
        RouteService service = new RouteService(detour()).setBudget(20_000);
        List<Ticket> group = tickets(service, 400);
        for (int i = 0; i < group.size(); i++) {
            group.get(i).request(0.5 + i % 60, 0.5 + 0.3 * i, 120.5, 5.5, 0.3, false, 0);
        }
        while (service.waiting() > 390) {
            service.update();
        }
        Ticket hero = service.ticket();
        hero.request(1.5, 1.5, 9.5, 9.5, 0.3, false, 10);
        while (hero.isWaiting()) {
            service.update();
        }
        assertThat(service.waiting()).isGreaterThan(380);
        updatesUntilQuiet(service);
        assertThat(group).allMatch(Ticket::isReady);
    }

    @Test
    void nobodyStarvesBehindThoseWhoNeverStopAsking() {
        for (boolean restless : new boolean[] {false, true}) {
            RouteService service = new RouteService(detour()).setBudget(50_000);
            List<Ticket> urgent = tickets(service, 3);
            Ticket humble = service.ticket();
            humble.request(1.5, 1.5, 9.5, 9.5, 0.3, false, 0);
            int updates = 0;
            for (; humble.isWaiting() && updates < 10_000; updates++) {
                for (int i = 0; i < urgent.size(); i++) {
                    if (restless || !urgent.get(i).isWaiting()) {
                        urgent.get(i).request(5.5, 5.5, 120.5, 5.5 + i, 0.3, false, 2);
                    }
                }
                service.update();
            }
            assertThat(updates).isBetween(60, 150);
        }
    }

    /** Agents that ask, change their minds and leave, on a map that keeps changing. */
    private static final class Bustle {
        final int seed;
        final GridSpace space;
        final RouteService service;
        final List<Ticket> tickets;
        final List<String> log = new ArrayList<>();

        Bustle(int seed) {
            this.seed = seed;
            space = rubble(seed, true);
            service = new RouteService(space).setBudget(30_000);
            tickets = tickets(service, 40);
            tickets.get(3).setKinds(Set.of("gate"));
            tickets.get(4).exclude(space.doors(), space.links());
        }

        void edit(int frame) {
            space.grid().setBlocked(frame % SIDE, 7 * frame % SIDE, frame % 3 == 0);
            space.doors().get(frame % 4).setState(List.of(Door.State.values()).get(frame % 3));
        }

        void play(int frame, boolean parallel) {
            edit(frame);
            IntStream agents = IntStream.range(0, tickets.size());
            log.addAll((parallel ? agents.parallel() : agents)
                    .mapToObj(agent -> act(frame, agent))
                    .filter(line -> !line.isEmpty())
                    .toList());
            service.update();
        }

        String act(int frame, int agent) {
            Random random = new Random(new Random(1_000_000L * seed + 100L * frame + agent).nextLong());
            Ticket ticket = tickets.get(agent);
            String line = ticket.isReady() ? frame + " " + agent + " " + Heard.from(ticket) : "";
            if (random.nextInt(ticket.isWaiting() ? 60 : 6) == 0) {
                double goalX = agent % 4 == 0 ? spot(random) : 40.5;
                ticket.request(spot(random), spot(random), goalX, 20.5, 0.3, true, agent % 7 == 0 ? 2 : 0);
            } else if (random.nextInt(100) == 0) {
                ticket.cancel();
            }
            return line;
        }
    }

    @Test
    void aRunIsTheSameOnManyThreadsAndAcrossSaves() {
        for (int seed = 0; seed < 12; seed++) {
            Bustle plain = new Bustle(seed);
            Bustle saving = new Bustle(seed);
            Bustle loading = new Bustle(seed);
            List<String> loaded = new ArrayList<>();
            for (int frame = 0; frame < 200; frame++) {
                plain.play(frame, false);
                saving.play(frame, true);
                loading.play(frame, false);
                if (frame % (7 + seed) == 0) {
                    loaded.addAll(loading.log);
                    loading = new Bustle(seed);
                    IntStream.rangeClosed(0, frame).forEach(loading::edit);
                    loading.service.load(saving.service.save());
                }
            }
            loaded.addAll(loading.log);
            assertThat(plain.log).hasSizeGreaterThan(20);
            assertThat(saving.log).as("seed %d", seed).isEqualTo(plain.log);
            assertThat(loaded).as("seed %d", seed).isEqualTo(plain.log);
        }
    }

    @Test
    void aSpaceWithNoSearchOfItsOwnIsServedAFewRoutesAtATime() {
        Space yard = new Yard();
        RouteService service = new RouteService(yard).setBudget(120_000);
        List<Ticket> tickets = tickets(service, 10);
        tickets.forEach(ticket -> ticket.request(0, 0, 5, 5, 0.3, false, 0));
        service.update();
        assertThat(service.waiting()).isEqualTo(8);
        assertThat(Heard.from(tickets.get(0)).points).containsExactly(Point.of(0, 0), Point.of(5, 5));
    }

    @Test
    void closedTicketsLeaveTheQueueAndTheSave() {
        RouteService service = new RouteService(detour());
        List<Ticket> tickets = tickets(service, 3);
        tickets.forEach(ticket -> ticket.request(5.5, 5.5, 120.5, 5.5, 0.3, false, 0));
        tickets.get(1).close();
        RouteService other = new RouteService(detour());
        List<Ticket> loaded = tickets(other, 2);
        other.load(service.save());
        updatesUntilQuiet(other);
        assertThat(loaded).allMatch(Ticket::isReady);
        assertThatIllegalStateException()
                .isThrownBy(() -> tickets.get(1).request(1, 1, 2, 2, 0, false, 0))
                .withMessageContaining("closed");
    }

    @Test
    void badInputIsNamedAndHoldsNobodyUp() {
        RouteService service = new RouteService(detour());
        Ticket giant = service.ticket();
        Ticket next = service.ticket();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> giant.request(Double.NaN, 0, 1, 1, 0, false, 0))
                .withMessageContaining("start x");
        giant.request(1, 1, 2, 2, 5000, false, 0);
        next.request(1, 1, 2, 2, 0, false, 0);
        assertThatIllegalArgumentException().isThrownBy(service::update).withMessageContaining("radius");
        service.update();
        assertThat(next.isReady()).isTrue();
        byte[] save = service.save();
        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> service.load(Arrays.copyOf(save, save.length - 1)))
                .withMessageContaining("cut short");
        service.ticket();
        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> service.load(save))
                .withMessageContaining("served 2 navigators and units when it was saved, and serves 3 now");
    }

    @Test
    void steadyAskingAllocatesNothing() {
        RouteService service = new RouteService(detour());
        Ticket[] tickets = tickets(service, 30).toArray(Ticket[]::new);
        Router.Waypoints ignored = (x, y) -> {};
        int[] answers = {0};
        assertThat(Scenes.bytesAllocatedBy(() -> {
                    for (int i = 0; i < tickets.length; i++) {
                        tickets[i].request(5.5, 5.5 + i, 120.5, 5.5 + i % 3, 0.3, false, 0);
                    }
                    for (int update = 0; update < 100; update++) {
                        service.update();
                    }
                    for (Ticket ticket : tickets) {
                        answers[0] += ticket.collect(ignored) == Reason.REACHED ? 1 : 0;
                    }
                }))
                .isZero();
        assertThat(answers[0]).isEqualTo(120);
    }
}
