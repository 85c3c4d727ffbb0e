<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.banshan</groupId>
    <artifactId>banshan-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>banshan-web</artifactId>
  <description>The page and the JSON routes of banshan serve.</description>

  <dependencies>
    <dependency>
      <groupId>dev.banshan</groupId>
      <artifactId>banshan-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
      <version>7.3.0</version>
      <exclusions>
        <exclusion>
          <!-- A dozen jars for servlet annotations, which Javalin does not use. -->
          <groupId>org.eclipse.jetty.ee10</groupId>
          <artifactId>jetty-ee10-annotations</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <!-- Version 5 needs neither a bundler nor inline styles, which the content policy forbids. -->
      <groupId>org.webjars.npm</groupId>
      <artifactId>codemirror</artifactId>
      <version>5.65.19</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.banshan</groupId>
      <artifactId>banshan-z3</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
