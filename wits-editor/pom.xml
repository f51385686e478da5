<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wits</groupId>
    <artifactId>wits-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>wits-editor</artifactId>
  <name>Wits Editor</name>
  <description>An editor for brain files in the inspector's page, beside a running game or alone.</description>

  <dependencies>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wits</groupId>
      <artifactId>wits-inspector</artifactId>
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
  </dependencies>

  <build>
    <plugins>
      <!-- As in the inspector, the page's libraries go inside this jar. -->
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
                  <artifactId>codemirror</artifactId>
                  <version>5.65.21</version>
                  <includes>**/lib/codemirror.*,**/mode/yaml/yaml.js,**/LICENSE</includes>
                  <fileMappers>
                    <mapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper">
                      <pattern>^.*webjars.([a-z]+).[0-9.]+</pattern>
                      <replacement>$1</replacement>
                    </mapper>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>yaml</artifactId>
                  <!-- Keep the inspector's package.json in step. -->
                  <version>2.3.1</version>
                  <includes>**/browser/dist/**/*.js,**/LICENSE</includes>
                  <fileMappers>
                    <mapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper">
                      <pattern>^.*webjars.([a-z]+).[0-9.]+</pattern>
                      <replacement>$1</replacement>
                    </mapper>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.outputDirectory}/dev/wits/editor/page/lib</outputDirectory>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
