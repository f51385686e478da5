package dev.wits.arcade.armies;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.named;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.when;
import static dev.wits.core.Hooks.onEnter;
import static dev.wits.core.plan.Plans.scoring;
import static dev.wits.core.plan.Plans.workOn;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Context;
import dev.wits.core.Status;
import dev.wits.core.Trait;
import dev.wits.core.plan.Curve;
import dev.wits.core.plan.Goal;
import java.util.function.Function;

/** A captain scores the banners and gives an order. How the troops get there is left to the crowd. */
final class CaptainBrains {
    /** How much of a banner's score it loses for each company that would be there first. */
    static final Trait SPREAD = Trait.of("spread", 0.7).between(0, 1);

    private static final Goal<Site> BANNER = Goal.of("banner", Site.class);

    /** Marches in the formation that the banner asks for, which doubles its points. */
    static final Brain<Company> DRILLED = brain("drilled", banner -> banner.drill);

    /** Lets each troop find its own way, at its own speed. */
    static final Brain<Company> RABBLE = brain("rabble", banner -> Drill.NONE);

    private CaptainBrains() {}

    private static Brain<Company> brain(String name, Function<Banner, Drill> drill) {
        Behavior<Company> root = priority(
                when("in command", Company::isInCommand, pickBanner(takeBanner(drill))),
                named("leave it to the player", idle()));
        return Brain.of(name, Company.class, root, SPREAD);
    }

    private static Behavior<Company> pickBanner(Behavior<Company> take) {
        Behavior<Company> body = priority(workOn(BANNER, take), onEnter(Company::halt, named("stand easy", idle())));
        return scoring("pick a banner", BANNER, body, s -> {
            for (Site site : Site.values()) {
                s.option(site.toString(), company -> site)
                        .consider("ours to raise", company -> company.canRaise(site) ? 1 : 0, Curve.rising(0, 1))
                        .consider(
                                "seconds away",
                                company -> company.secondsTo(site),
                                Curve.falling(0, 20).atLeast(0.1))
                        .consider(
                                "worth",
                                company -> company.banner(site).worth(),
                                Curve.rising(0, Banner.MOST_WORTH).atLeast(0.7))
                        .consider(
                                "left to us",
                                (company, context) ->
                                        StrictMath.pow(1 - context.get(SPREAD), company.companiesAhead(site)),
                                Curve.rising(0, 1));
            }
            s.every(Amount.between(0.4, 0.6));
            // To turn a company round costs time, above all in a gateway.
            s.margin(1);
        });
    }

    private static Behavior<Company> takeBanner(Function<Banner, Drill> drill) {
        return machine("take the banner", m -> {
            m.state("give the order")
                    .onEnter((company, context) ->
                            company.march(site(context), drill.apply(company.banner(site(context)))))
                    .after(0.1, "march");
            m.state("march")
                    .when(
                            "troops rejoined",
                            (company, context) -> company.hasStragglers(site(context)),
                            "give the order")
                    .when("in the ring", (company, context) -> company.isAt(site(context)), "raise it")
                    .when("cut off", (company, context) -> company.isCutOff(site(context)), "give up");
            m.state("raise it").when("pushed out", (company, context) -> !company.isAt(site(context)), "march");
            m.fromAnyState("it is up", (company, context) -> !company.canRaise(site(context)), "done");
            m.finalState("done", Status.SUCCESS);
            m.finalState("give up", Status.FAILURE);
        });
    }

    private static Site site(Context context) {
        return BANNER.getOr(context, Site.CASTLE);
    }
}
