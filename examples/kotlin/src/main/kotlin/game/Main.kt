package game

import dev.wits.motion.Point
import dev.wits.motion.SimpleBody
import dev.wits.nav.Grid
import dev.wits.nav.GridSpace
import dev.wits.tactics.Tactics

private const val FRAMES_A_SECOND = 30

private val yard = Grid.of(
    """
    .....#......
    .....#......
    .....#......
    ............
    ............
    ............
    ............
    """.trimIndent(),
)

/** A thief hides behind a wall. The guard comes round it, sees the thief, attacks, and is hurt. */
fun main() {
    val tactics = Tactics(GridSpace.yDown(yard, 1.0))
    val guard = Guard("Ada", Point.of(0.5, 0.5), tactics)
    tactics.add("thief", "thieves", SimpleBody(11.5, 0.5, 0.3, 3.0))

    for (second in 1..7) {
        if (second == 7) guard.health = 10
        repeat(FRAMES_A_SECOND) {
            guard.update(1.0 / FRAMES_A_SECOND)
            tactics.update(1.0 / FRAMES_A_SECOND)
        }
        val cell = guard.body.run { "${x().toInt()},${y().toInt()}" }
        println("$second s, in cell $cell: ${guard.mind.explain().lines().first()}")
    }
}
