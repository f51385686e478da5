package dev.wits.bench.guard;

import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import com.badlogic.gdx.ai.fsm.State;
import com.badlogic.gdx.ai.msg.Telegram;

/** Guards with gdx-ai's state machine and enum states, as its manual teaches. */
public final class GdxMachineSquad extends Squad {
    /** A state reaches its machine through its agent. */
    private static final class Agent {
        final Guard guard;
        final DefaultStateMachine<Agent, Mode> machine = new DefaultStateMachine<>(this);

        Agent(Guard guard) {
            this.guard = guard;
        }

        void change(Mode next) {
            machine.changeState(next);
            next.act(guard);
        }
    }

    private enum Mode implements State<Agent> {
        PATROL {
            @Override
            public void update(Agent agent) {
                Guard guard = agent.guard;
                if (guard.isHurt()) {
                    agent.change(FLEE);
                } else if (guard.isInSight()) {
                    agent.change(CHASE);
                } else if (guard.noise) {
                    agent.change(SEARCH);
                } else {
                    guard.patrol();
                }
            }
        },
        SEARCH {
            @Override
            public void update(Agent agent) {
                Guard guard = agent.guard;
                if (guard.isHurt()) {
                    agent.change(FLEE);
                } else if (guard.isInSight()) {
                    agent.change(CHASE);
                } else if (guard.timer >= 26) {
                    agent.change(PATROL);
                } else {
                    guard.search();
                }
            }

            @Override
            public void exit(Agent agent) {
                agent.guard.noise = false;
            }
        },
        CHASE {
            @Override
            public void update(Agent agent) {
                Guard guard = agent.guard;
                if (guard.isHurt()) {
                    agent.change(FLEE);
                } else if (guard.isInReach()) {
                    agent.change(ATTACK);
                } else if (!guard.isInSight()) {
                    agent.change(PATROL);
                } else {
                    guard.chase();
                }
            }
        },
        ATTACK {
            @Override
            public void update(Agent agent) {
                Guard guard = agent.guard;
                if (guard.isHurt()) {
                    agent.change(FLEE);
                } else if (!guard.isInReach()) {
                    agent.change(CHASE);
                } else {
                    guard.attack();
                }
            }
        },
        FLEE {
            @Override
            public void update(Agent agent) {
                if (agent.guard.timer >= 12) {
                    agent.change(PATROL);
                } else {
                    agent.guard.flee();
                }
            }

            @Override
            public void exit(Agent agent) {
                agent.guard.health = 100;
            }
        };

        /** The first tick's work after a transition. */
        void act(Guard guard) {
            switch (this) {
                case PATROL -> guard.patrol();
                case SEARCH -> guard.search();
                case CHASE -> guard.chase();
                case ATTACK -> guard.attack();
                case FLEE -> guard.flee();
            }
        }

        @Override
        @SuppressWarnings("EnumOrdinal") // The workload numbers its states.
        public void enter(Agent agent) {
            agent.guard.enterState(ordinal());
        }

        @Override
        public void exit(Agent agent) {}

        @Override
        public boolean onMessage(Agent agent, Telegram telegram) {
            return false;
        }
    }

    private final DefaultStateMachine<Agent, Mode>[] machines;

    /** Spawns this many guards. */
    @SuppressWarnings({"unchecked", "rawtypes"}) // Java has no arrays of a generic type.
    public GdxMachineSquad(int size) {
        super(size);
        machines = new DefaultStateMachine[size];
        for (int i = 0; i < size; i++) {
            guards[i] = new Guard(i);
            machines[i] = new Agent(guards[i]).machine;
            machines[i].changeState(Mode.PATROL);
        }
    }

    @Override
    public void frame() {
        for (int i = 0; i < machines.length; i++) {
            guards[i].sense();
            machines[i].update();
        }
    }
}
