package dev.wits.arcade.pathlab;

import java.util.function.DoubleBinaryOperator;

/** What the library says of the map in one kind of world. Everything is in world units. */
interface Answers {
    /** The cost up to which the start's reach is shown. */
    double REACH = 8;

    /**
     * A number at each point of the map.
     *
     * @param grain the size of the squares in which it is drawn
     * @param values by x and y; not finite where there is none
     */
    record Shading(double grain, DoubleBinaryOperator values) {
        int columns() {
            return (int) (Ground.WIDTH / grain);
        }

        int rows() {
            return (int) (Ground.HEIGHT / grain);
        }

        double at(int column, int row) {
            return values.applyAsDouble((column + 0.5) * grain, (row + 0.5) * grain);
        }
    }

    /** The route from the start to the goal. */
    Course course();

    /** The cost of going to the goal. */
    Shading costsToGoal();

    /** Has a number wherever going from the start costs no more than {@link #REACH}. */
    Shading reach();

    /** Has a number wherever the start sees. */
    Shading sight();
}
