<?xml version="1.0" encoding="UTF-8"?>
<!-- Gets through a door, one way or another. -->
<root BTCPP_format="4" main_tree_to_execute="Door">
  <BehaviorTree ID="Door">
    <Sequence name="größer">
      <RunOnce>
        <Script code="tries := 0; way := 'door'"/>
      </RunOnce>
      <Fallback _onSuccess="tries += 1">
        <Condition ID="IsOpen"/>
        <!-- The key is often stiff. -->
        <SubTree ID="Unlock" attempts="3" opened="{way}" _skipIf="tries > 2 && way != 'door'"/>
        <Timeout msec="250">
          <Smash force="{tries}"/>
        </Timeout>
      </Fallback>
      <Switch2 variable="{way}" case_1="door" case_2="window">
        <Parallel success_count="1">
          <Walk/>
          <Sleep msec="200"/>
        </Parallel>
        <LoopInt queue="1;2" value="{rung}">
          <Climb/>
        </LoopInt>
        <AlwaysFailure/>
      </Switch2>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Unlock">
    <RetryUntilSuccessful num_attempts="{attempts}" _onFailure="opened = 'window'">
      <TurnKey/>
    </RetryUntilSuccessful>
  </BehaviorTree>
  <TreeNodesModel>
    <Action ID="Smash">
      <input_port name="force" default="1">How hard.</input_port>
    </Action>
  </TreeNodesModel>
</root>
