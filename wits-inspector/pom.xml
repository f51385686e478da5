<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wits</groupId>
    <artifactId>wits-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>wits-inspector</artifactId>
  <name>Wits Inspector</name>
  <description>Recordings, and a browser page that shows minds as they run.</description>

  <dependencies>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-motion</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-tactics</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The page's libraries go inside this jar, so that it works on the module path and adds nothing to a game's. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>page-libraries</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>preact</artifactId>
                  <!-- Later WebJars, up to 10.28.0, fail preact.test.js. Keep package.json in step. -->
                  <version>10.26.4</version>
                  <includes>**/preact.module.js,**/hooks.module.js,**/LICENSE</includes>
                  <fileMappers>
                    <mapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper">
                      <pattern>^.*webjars.([a-z0-9-]+).[0-9.]+</pattern>
                      <replacement>$1</replacement>
                    </mapper>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>d3</artifactId>
                  <version>7.9.0</version>
                  <includes>**/d3.min.js,**/LICENSE</includes>
                  <fileMappers>
                    <mapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper">
                      <pattern>^.*webjars.([a-z0-9-]+).[0-9.]+</pattern>
                      <replacement>$1</replacement>
                    </mapper>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>dagre</artifactId>
                  <version>0.8.4</version>
                  <includes>**/dagre.min.js,**/LICENSE</includes>
                  <fileMappers>
                    <mapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper">
                      <pattern>^.*webjars.([a-z0-9-]+).[0-9.]+</pattern>
                      <replacement>$1</replacement>
                    </mapper>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.outputDirectory}/dev/wits/inspector/page/lib</outputDirectory>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
