<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wits</groupId>
    <artifactId>wits-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>wits-bench</artifactId>
  <description>Benchmarks of Wits beside its peers.</description>

  <properties>
    <jmh.version>1.37</jmh.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-arcade</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-compile</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-ai</artifactId>
      <version>1.8.2</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>1.14.2</version>
    </dependency>
    <dependency>
      <groupId>com.github.tommyettinger</groupId>
      <artifactId>gand</artifactId>
      <version>0.3.6</version>
    </dependency>
    <dependency>
      <groupId>com.squidpony</groupId>
      <artifactId>squidlib-util</artifactId>
      <version>3.0.6</version>
    </dependency>
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>recast</artifactId>
      <version>1.5.6</version>
    </dependency>
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>detour</artifactId>
      <version>1.5.6</version>
    </dependency>
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>detour-crowd</artifactId>
      <version>1.5.5</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
