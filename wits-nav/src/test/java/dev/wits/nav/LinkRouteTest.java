package dev.wits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.nav.Route.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LinkRouteTest {
    private final Grid grid = Grid.of("""
            ....#....
            ....#....
            ....#....
            """);
    private final GridSpace space = GridSpace.yDown(grid, 1);
    private final PathFinder finder = new PathFinder(grid);

    @Test
    void aRouteSaysWhichLinkLeadsToAPoint() {
        NavLink jump = space.link(3.5, 0.5, 5.5, 0.5, 10, "jump");
        Route route = finder.setSmooth(true).find(0, 0, 8, 0);
        assertThat(route).hasToString("found, cost 16.00: 0,0 3,0 (jump) 5,0 8,0");
        assertThat(route.link(2)).isSameAs(jump);
        assertThat(route.link(1)).isNull();
        assertThat(route.length()).isEqualTo(6);
    }

    @Test
    void aRouterTellsOfALinkBetweenItsEnds() {
        space.link(3.5, 0.5, 5.5, 0.5, 10, "jump");
        List<String> heard = new ArrayList<>();
        space.router().find(8.5, 0.5, 0.5, 0.5, 0.3, false, new Router.Waypoints() {
            @Override
            public void add(double x, double y) {
                heard.add(String.valueOf(x));
            }

            @Override
            public void cross(NavLink link) {
                heard.add(link.kind());
            }
        });
        assertThat(heard).containsExactly("8.5", "5.5", "jump", "3.5", "0.5");
    }

    @Test
    void whatWasLearntOfRegionsDoesNotHideANewLink() {
        assertThat(finder.find(0, 0, 8, 0).reason()).isEqualTo(Reason.UNREACHABLE);
        space.link(3.5, 0.5, 5.5, 0.5, 1, "drop").setOneWay(true);
        assertThat(finder.find(0, 0, 8, 0).reason()).isEqualTo(Reason.REACHED);
        assertThat(finder.find(8, 0, 0, 0).reason()).isEqualTo(Reason.UNREACHABLE);
        finder.setMovement(Movement.EIGHT_WAY.withKinds(Set.of("door")));
        assertThat(finder.find(0, 0, 8, 0).reason()).isEqualTo(Reason.UNREACHABLE);
    }

    @Test
    void aRouteWithMomentumUsesNoLink() {
        space.link(0.5, 0.5, 3.5, 2.5, 0, "teleport");
        space.link(3.5, 0.5, 5.5, 0.5, 1, "jump");
        finder.setMomentum(Momentum.of(1, 2));
        assertThat(finder.find(0, 0, 8, 0).reason()).isEqualTo(Reason.UNREACHABLE);
        Route route = finder.find(0, 0, 3, 2);
        assertThat(route.size()).isGreaterThan(3);
        assertThat(route.seconds())
                .isEqualTo(new PathFinder(new Grid(4, 3))
                        .setMomentum(Momentum.of(1, 2))
                        .find(0, 0, 3, 2)
                        .seconds());
    }

    @Test
    void theEstimateStillGuidesASearchWhenThereAreTeleports() {
        Grid wide = new Grid(300, 300);
        wide.setCost(0, 0, 2);
        GridSpace.yDown(wide, 1).link(40.5, 40.5, 260.5, 260.5, 0, "teleport");
        PathFinder guided = new PathFinder(wide);
        Route through = guided.find(10, 40, 290, 260);
        assertThat(through.cost()).isBetween(60.0, 60.01);
        assertThat(through.expanded()).isLessThan(200);
        assertThat(guided.find(100, 250, 200, 250).expanded()).isLessThan(200);
    }

    @Test
    void smoothingKeepsEveryLinkAndCostsNoMore() {
        int[] crossed = {0};
        RouteScene.forEveryCombination(2, 14, scene -> {
            scene.addLinks(4);
            for (int query = 0; query < 4; query++) {
                scene.nextQuery();
                scene.finder.setNearest(true).setSmooth(false);
                double cost = scene.find().cost();
                List<String> links = crossings(scene.route);
                scene.finder.setSmooth(true);
                assertThat(scene.find().cost()).isLessThanOrEqualTo(cost * (1 + 1e-9));
                assertThat(crossings(scene.route)).isEqualTo(links);
                crossed[0] += links.size();
            }
        });
        assertThat(crossed[0]).isGreaterThan(200);
    }

    private static List<String> crossings(Route route) {
        List<String> found = new ArrayList<>();
        for (int i = 1; i < route.size(); i++) {
            if (route.link(i) != null) {
                found.add(route.x(i - 1) + "," + route.y(i - 1) + route.link(i) + route.x(i) + "," + route.y(i));
            }
        }
        return found;
    }
}
