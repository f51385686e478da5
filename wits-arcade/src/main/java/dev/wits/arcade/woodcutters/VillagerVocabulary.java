package dev.wits.arcade.woodcutters;

import static dev.wits.core.Behaviors.action;

import dev.wits.arcade.Role;
import dev.wits.core.Trait;
import dev.wits.core.plan.Goal;
import dev.wits.formats.brain.Vocabulary;

/** The names by which brain files reach a {@link Villager}. */
final class VillagerVocabulary {
    enum Job {
        GET_WOOD,
        EAT,
        REST
    }

    enum Step {
        FETCH_AXE,
        CHOP,
        PICK_UP_LOG,
        DELIVER
    }

    static final Trait VIGILANCE = Trait.of("vigilance", 9).between(0, 30);
    static final Goal<Job> JOB = Goal.of("job", Job.class);
    static final Goal<Step> STEP = Goal.of("step", Step.class);
    static final Role<Villager> ROLE = Role.of("villager", VillagerVocabulary::create, "woodcutters", "stack", "fsm");

    private static final double FIRESIDE = 1.5;

    private VillagerVocabulary() {}

    private static Vocabulary<Villager> create() {
        Vocabulary<Villager> words = Vocabulary.of(Villager.class)
                .declare(VIGILANCE)
                .describe("vigilance", "How many cells away a raider starts a fight.")
                .declare(JOB.key())
                .describe("job", "The goal of the outer plan, which is shown under the villager.")
                .declare(STEP.key())
                .describe("step", "The goal of the inner plan, which is shown in the job's place.")
                .effect("take an axe", Villager::takeAxe)
                .describe("take an axe", "At the shed: takes an axe, which is good for three trees.")
                .leaf(action("choose a tree", Villager::chooseTree))
                .describe("choose a tree", "Claims a tree, and fails if none is free.")
                .leaf(action("chop", Villager::chop))
                .describe("chop", "At the tree, with an axe: cuts it, and succeeds with a log.")
                .effect("leave the tree", Villager::leaveTree)
                .describe("leave the tree", "Gives up the claim.")
                .leaf(action("pick it up", Villager::pickUpLog))
                .describe("pick it up", "At the log: takes it.")
                .effect("start a load", Villager::startLoad)
                .describe("start a load", "Makes 'delivered' false.")
                .effect("stack the log", Villager::deliver)
                .describe("stack the log", "At the woodpile: adds the log to it.")
                .effect("eat", Villager::finishMeal)
                .describe("eat", "At the fire: ends hunger.")
                .effect("join the fight", Villager::joinFight)
                .describe("join the fight", "Makes the raiders take this villager for a foe.")
                .effect("leave the fight", Villager::leaveFight)
                .describe("leave the fight", "Makes them leave this villager alone.")
                .condition("has axe", Villager::hasAxe)
                .describe("has axe", "The villager has an axe that still cuts.")
                .condition("has log", villager -> villager.hasLog)
                .describe("has log", "The villager carries a log.")
                .condition("loose log", Villager::seesLooseLog)
                .describe("loose log", "A log lies on the ground somewhere.")
                .condition("delivered", Villager::hasDelivered)
                .describe("delivered", "This load is on the pile.")
                .condition("busy", Villager::isBusy)
                .describe("busy", "The villager has a log or a tree.")
                .number("hunger", Villager::hunger)
                .describe("hunger", "The seconds since the last meal.")
                .number("pile", villager -> villager.village.logsOnPile())
                .describe("pile", "The logs on the woodpile.")
                .number("seconds to the shed", villager -> villager.secondsTo(Village.SHED))
                .describe("seconds to the shed", "As the crow flies.")
                .number("seconds to the log", villager -> villager.secondsTo(villager.looseLog()))
                .describe("seconds to the log", "To the nearest loose log.");
        Errands.addPlace(words, "the shed", villager -> Village.SHED, Errands.NEAR);
        Errands.addPlace(words, "the tree", Villager::treeSpot, Errands.ARMS_LENGTH);
        Errands.addPlace(words, "the log", Villager::looseLog, Errands.NEAR);
        Errands.addPlace(words, "the woodpile", villager -> Village.PILE, Errands.NEAR);
        Errands.addPlace(words, "the fire", villager -> Village.FIRE, FIRESIDE);
        return Errands.addFighting(words);
    }
}
