<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wits</groupId>
    <artifactId>wits-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>wits-compile</artifactId>
  <name>Wits Compile</name>
  <description>Turns a brain into classes while the game runs, which makes its ticks faster and changes nothing else.</description>

  <properties>
    <!-- How many random brains each test plays. -->
    <wits.brains>120</wits.brains>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-formats</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.11.1</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!-- The tests borrow other modules' random brains. A test jar would break builds that skip the tests. -->
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/../wits-core/src/test/java</root>
                <root>${project.basedir}/../wits-formats/src/test/java</root>
              </compileSourceRoots>
              <testIncludes>
                <include>**/Compiled*.java</include>
                <include>**/Lockstep.java</include>
              </testIncludes>
              <implicit>class</implicit>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <wits.brains>${wits.brains}</wits.brains>
          </systemPropertyVariables>
          <includes>
            <include>**/Compiled*Test.java</include>
          </includes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
