# Generated from the routes' schemas by `npm run openapi`.
openapi: 3.1.0
info:
  title: medjudge
  version: 0.1.0
  description: Rewards for medical RLHF. For training and research, not for patient care.
  license:
    name: Apache-2.0
    identifier: Apache-2.0
security:
  - {}
  - bearer: []
  - basic: []
paths:
  /score:
    post:
      operationId: score
      summary: Score the responses to one case
      parameters:
        - name: version
          in: query
          description: Answer 409 unless the judge has this version. Repeat it for each of several judges.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ScoreRequest"
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ScoreReply"
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /score/batch:
    post:
      operationId: scoreBatch
      summary: Score many cases, each of which succeeds or fails alone
      parameters:
        - name: version
          in: query
          description: Answer 409 unless the judge has this version. Repeat it for each of several judges.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                items:
                  type: array
                  items:
                    $ref: "#/components/schemas/ScoreRequest"
              required:
                - items
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      anyOf:
                        - $ref: "#/components/schemas/ScoreReply"
                        - $ref: "#/components/schemas/ErrorReply"
                required:
                  - items
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /compare:
    post:
      operationId: compare
      summary: Say which of two responses is better
      parameters:
        - name: version
          in: query
          description: Answer 409 unless the judge has this version. Repeat it for each of several judges.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CompareRequest"
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CompareReply"
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /judges:
    get:
      operationId: listJudges
      summary: List the judges, with their versions and aspects
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  judges:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                        kind:
                          type: string
                        version:
                          type: string
                        default:
                          type: boolean
                          description: It judges the cases that select no other
                        deterministic:
                          type: boolean
                        aspects:
                          type: array
                          items:
                            type: string
                        threshold:
                          type: number
                          minimum: 0
                          maximum: 1
                        members:
                          type: array
                          items:
                            type: string
                        details:
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties:
                            type:
                              - string
                              - number
                      required:
                        - name
                        - kind
                        - version
                        - default
                        - deterministic
                        - aspects
                        - details
                required:
                  - judges
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /openrlhf:
    post:
      operationId: openRlhf
      summary: Rewards for OpenRLHF's remote reward URL
      parameters:
        - name: version
          in: query
          description: Answer 409 unless the judge has this version. Repeat it for each of several judges.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OpenRlhfRequest"
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  rewards:
                    type: array
                    items:
                      type: number
                  scores:
                    type: array
                    items:
                      type: number
                required:
                  - rewards
                  - scores
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /openrlhf/{judge}:
    post:
      operationId: openRlhfWithJudge
      summary: Rewards for OpenRLHF's remote reward URL, from the named judge
      parameters:
        - name: judge
          in: path
          required: true
          schema:
            type: string
        - name: version
          in: query
          description: Answer 409 unless the judge has this version. Repeat it for each of several judges.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OpenRlhfRequest"
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  rewards:
                    type: array
                    items:
                      type: number
                  scores:
                    type: array
                    items:
                      type: number
                required:
                  - rewards
                  - scores
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /slime:
    post:
      operationId: slime
      summary: The reward, as a bare number, for slime's remote reward model
      parameters:
        - name: version
          in: query
          description: Answer 409 unless the judge has this version. Repeat it for each of several judges.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SlimeRequest"
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: number
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /slime/{judge}:
    post:
      operationId: slimeWithJudge
      summary: The reward, as a bare number, for slime's remote reward model, from the named judge
      parameters:
        - name: judge
          in: path
          required: true
          schema:
            type: string
        - name: version
          in: query
          description: Answer 409 unless the judge has this version. Repeat it for each of several judges.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SlimeRequest"
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: number
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /classify:
    post:
      operationId: classify
      summary: Rewards in the form of vLLM's classification API
      parameters:
        - name: version
          in: query
          description: Answer 409 unless the judge has this version. Repeat it for each of several judges.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                model:
                  description: A judge's name
                  type:
                    - string
                    - "null"
                input:
                  description: One exchange in a chat template, or a list of them
                  anyOf:
                    - anyOf:
                        - type: string
                        - type: array
                          items:
                            type: string
                    - type: "null"
                messages:
                  description: A chat that ends with the response
                  anyOf:
                    - type: array
                      items:
                        $ref: "#/components/schemas/Message"
                    - type: "null"
                label:
                  description: The reference; or case fields, as an object or a JSON string of one
              additionalProperties: {}
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  object:
                    type: string
                    const: list
                  created:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  model:
                    type: string
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        index:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                        label:
                          type: string
                          const: reward
                        probs:
                          type: array
                          items:
                            type: number
                          description: The reward, whatever `use_activation` says
                        num_classes:
                          type: number
                          const: 1
                      required:
                        - index
                        - label
                        - probs
                        - num_classes
                  usage:
                    type: object
                    properties:
                      prompt_tokens:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      completion_tokens:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                      total_tokens:
                        type: integer
                        minimum: -9007199254740991
                        maximum: 9007199254740991
                    required:
                      - prompt_tokens
                      - completion_tokens
                      - total_tokens
                    description: "Zeros: tokens are not counted"
                required:
                  - id
                  - object
                  - created
                  - model
                  - data
                  - usage
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /verify:
    post:
      operationId: verify
      summary: Verify a rollout, as a NeMo Gym resources server does
      parameters:
        - name: version
          in: query
          description: Answer 409 unless the judge has this version. Repeat it for each of several judges.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                responses_create_params:
                  type: object
                  properties:
                    input:
                      anyOf:
                        - type: string
                        - type: array
                          items:
                            type: object
                            properties:
                              type:
                                type:
                                  - string
                                  - "null"
                            additionalProperties: {}
                  required:
                    - input
                  additionalProperties: {}
                response:
                  type: object
                  properties:
                    output:
                      type: array
                      items:
                        type: object
                        properties:
                          type:
                            type:
                              - string
                              - "null"
                        additionalProperties: {}
                  required:
                    - output
                  additionalProperties: {}
                label:
                  description: The reference; or case fields, as an object or a JSON string of one
                expected_answer:
                  description: Without `label` or `reference`, the reference
              required:
                - responses_create_params
                - response
              additionalProperties: {}
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  reward:
                    type: number
                  reward_components:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: number
                required:
                  - reward
                  - reward_components
                additionalProperties: {}
                description: The request, with the reward and its aspects
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /seed_session:
    post:
      operationId: seedSession
      summary: Start a NeMo Gym session, which needs no state here
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: {}
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties: {}
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /aggregate_metrics:
    post:
      operationId: aggregateMetrics
      summary: Summarise verified rollouts for NeMo Gym, by task and in all
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                verify_responses:
                  type: array
                  items:
                    type: object
                    properties: {}
                    additionalProperties: {}
              required:
                - verify_responses
              additionalProperties: {}
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  group_level_metrics:
                    type: array
                    items:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties:
                        type: number
                  agent_metrics:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: number
                  key_metrics:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: number
                required:
                  - group_level_metrics
                  - agent_metrics
                  - key_metrics
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /reverify_mode:
    get:
      operationId: reverifyMode
      summary: Tell NeMo Gym that a stored rollout can be verified again
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: string
                const: stateless
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /calculators:
    get:
      operationId: listCalculators
      summary: List the calculators
      parameters:
        - name: specialty
          in: query
          description: Only those of this specialty
          schema:
            type: string
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  calculators:
                    type: array
                    items:
                      $ref: "#/components/schemas/CalculatorSummary"
                required:
                  - calculators
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /calculators/{id}:
    get:
      operationId: getCalculator
      summary: A calculator's inputs, rule, citation and worked examples
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Calculator"
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
    post:
      operationId: calculate
      summary: Calculate a result, with its steps
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                inputs:
                  type: object
                  description: 'By name: a number in the listed unit, "106 µmol/L", {value, unit}, true or false, an
                    option, or a YYYY-MM-DD date'
              required:
                - inputs
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Calculation"
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /cases:
    post:
      operationId: generateCases
      summary: Generate seeded calculation problems with known answers
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CasesRequest"
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CasesReply"
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /health/live:
    get:
      operationId: live
      summary: Answer as long as the process runs, however busy it is
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: string
                    const: ok
                required:
                  - status
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /health/ready:
    get:
      operationId: ready
      summary: Answer 200 when every judge is warm, and 503 before that and during shutdown
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: string
                    const: ok
                required:
                  - status
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /metrics:
    get:
      operationId: metrics
      summary: Prometheus metrics
      security: []
      responses:
        "200":
          description: Success
          content:
            text/plain:
              schema:
                type: string
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /openapi.yaml:
    get:
      operationId: openApi
      summary: This description of the API
      security: []
      responses:
        "200":
          description: Success
          content:
            application/yaml:
              schema:
                type: object
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /:
    get:
      operationId: playground
      summary: A page on which to try the judges
      security: []
      responses:
        "200":
          description: Success
          content:
            text/html:
              schema:
                type: string
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
  /docs:
    get:
      operationId: docs
      summary: The description of the API as a page
      security: []
      responses:
        "200":
          description: Success
          content:
            text/html:
              schema:
                type: string
        default:
          description: An error
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ErrorReply"
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
    basic:
      type: http
      scheme: basic
      description: The API key is the password
  schemas:
    ScoreRequest:
      type: object
      properties:
        question:
          description: Optional when there is a reference
          type:
            - string
            - "null"
        messages:
          description: An OpenAI-style chat, in place of question
          anyOf:
            - type: array
              items:
                $ref: "#/components/schemas/Message"
            - type: "null"
        images:
          anyOf:
            - type: array
              items:
                type: string
                description: Base64 or a data URL; or a file path or URL under the roots and hosts that are listed
            - type: "null"
        reference:
          description: The right answer, or a list of acceptable answers
          anyOf:
            - anyOf:
                - type: string
                - type: number
                - type: array
                  items:
                    type:
                      - string
                      - number
            - type: "null"
        judge:
          description: A judge's name. By default the other fields select one
          type:
            - string
            - "null"
        options:
          description: "For `choice`: a list (A, B, ...), a letter-to-text map, or either as a JSON string"
          anyOf:
            - anyOf:
                - type: array
                  items:
                    type:
                      - string
                      - number
                      - "null"
                - type: object
                  propertyNames:
                    type: string
                  additionalProperties:
                    type:
                      - string
                      - number
                      - "null"
                - type: string
            - type: "null"
        kind:
          description: "For `calculation`: the kind of answer"
          anyOf:
            - type: string
              enum:
                - decimal
                - integer
                - date
                - gestational-age
            - type: "null"
        unit:
          description: "For `calculation`: the reference's unit"
          type:
            - string
            - "null"
        analyte:
          description: "For `calculation`: converts between mass and moles"
          type:
            - string
            - "null"
        tolerance:
          anyOf:
            - type: object
              properties:
                relative:
                  anyOf:
                    - type: number
                      minimum: 0
                    - type: "null"
                absolute:
                  anyOf:
                    - type: number
                      minimum: 0
                    - type: "null"
                min:
                  type:
                    - number
                    - "null"
                max:
                  type:
                    - number
                    - "null"
              additionalProperties: false
              description: "For `calculation`: one of {relative}, {absolute} and {min, max}"
            - type: "null"
        calculator:
          description: "For `calculation`: computes the reference"
          anyOf:
            - type: object
              properties:
                id:
                  type: string
                  minLength: 1
                inputs:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
              required:
                - id
                - inputs
              additionalProperties: false
            - type: "null"
        rubric:
          description: "For generative judges: weighted criteria, which then decide the reward"
          anyOf:
            - anyOf:
                - type: array
                  items:
                    anyOf:
                      - type: string
                      - type: object
                        properties:
                          criterion:
                            type: string
                          weight:
                            description: 1 by default. A negative weight marks a fault
                            anyOf:
                              - type: number
                                minimum: -1000000000
                                maximum: 1000000000
                              - type: "null"
                          points:
                            description: HealthBench's name for weight
                            anyOf:
                              - type: number
                                minimum: -1000000000
                                maximum: 1000000000
                              - type: "null"
                          tags:
                            description: Not read
                            anyOf:
                              - type: array
                                items:
                                  type: string
                              - type: "null"
                        required:
                          - criterion
                        additionalProperties: false
                - type: string
            - type: "null"
        reasoning_open:
          description: The prompt already opened the reasoning block
          type:
            - boolean
            - "null"
        responses:
          minItems: 1
          type: array
          items:
            type: string
        explain:
          description: Also return the text that was judged, and a generative judge's reason
          type:
            - boolean
            - "null"
      required:
        - responses
      additionalProperties: false
    Message:
      type: object
      properties:
        role:
          type: string
          enum:
            - system
            - developer
            - user
            - assistant
            - tool
        content:
          anyOf:
            - anyOf:
                - type: string
                - type: array
                  items:
                    type: object
                    properties:
                      type:
                        type: string
                        enum:
                          - text
                          - input_text
                          - output_text
                          - image
                          - image_url
                          - input_image
                      text:
                        type:
                          - string
                          - "null"
                      image:
                        anyOf:
                          - type: string
                            description: Base64 or a data URL; or a file path or URL under the roots and hosts that are listed
                          - type: "null"
                      url:
                        anyOf:
                          - type: string
                            description: Base64 or a data URL; or a file path or URL under the roots and hosts that are listed
                          - type: "null"
                      path:
                        anyOf:
                          - type: string
                            description: Base64 or a data URL; or a file path or URL under the roots and hosts that are listed
                          - type: "null"
                      image_url:
                        anyOf:
                          - anyOf:
                              - type: string
                                description: Base64 or a data URL; or a file path or URL under the roots and hosts that are listed
                              - type: object
                                properties:
                                  url:
                                    type: string
                                    description: Base64 or a data URL; or a file path or URL under the roots and hosts that are listed
                                required:
                                  - url
                                additionalProperties: {}
                          - type: "null"
                    required:
                      - type
                    additionalProperties: {}
            - type: "null"
      required:
        - role
      additionalProperties: {}
    ScoreReply:
      type: object
      properties:
        judge:
          type: string
        version:
          type: string
        results:
          type: array
          items:
            anyOf:
              - $ref: "#/components/schemas/Score"
              - $ref: "#/components/schemas/ErrorReply"
          description: Result i belongs to response i
      required:
        - judge
        - version
        - results
    Score:
      type: object
      properties:
        reward:
          type: number
          minimum: 0
          maximum: 1
        aspects:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: number
            minimum: 0
            maximum: 1
        truncated:
          type: boolean
        warnings:
          type: array
          items:
            $ref: "#/components/schemas/Warning"
        extracted:
          description: "From exact judges: the answer that they read, or null"
          anyOf:
            - type: string
            - type: number
            - type: array
              items:
                type: string
            - type: "null"
        members:
          description: "From composites: each member's score"
          type: object
          propertyNames:
            type: string
          additionalProperties:
            $ref: "#/components/schemas/Score"
        decided_by:
          description: "From a cascade: the member whose score counts"
          type: string
        criteria:
          description: "With a rubric: how surely each criterion is met"
          type: array
          items:
            type: number
            minimum: 0
            maximum: 1
        logit:
          description: "From a reward model that is no bundle: its raw output"
          type: number
        logits:
          description: "From a hosted classifier: each label's raw output"
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: number
        reason:
          description: "With `explain`: a generative judge's reason"
          type: string
        judged:
          description: "With `explain`: the text that was judged"
          type: string
      required:
        - reward
        - aspects
        - truncated
        - warnings
    Warning:
      type: object
      properties:
        code:
          type: string
          enum:
            - unfinished
            - conflicting_answers
            - empty_response
            - no_answer
            - hedged
            - wrong_unit
            - too_long
            - truncated
            - image_ignored
            - frames_ignored
            - field_ignored
            - unsupported_language
            - read_in_parts
            - order_sensitive
        message:
          type: string
      required:
        - code
        - message
    ErrorReply:
      type: object
      properties:
        error:
          type: object
          properties:
            code:
              type: string
              enum:
                - malformed_request
                - invalid_request
                - invalid_reference
                - invalid_config
                - unauthorized
                - not_found
                - method_not_allowed
                - unknown_judge
                - request_timeout
                - version_mismatch
                - limit_exceeded
                - unreadable_image
                - inference_failed
                - upstream_failed
                - overloaded
                - deadline_exceeded
                - cancelled
                - unreachable
                - internal
            message:
              type: string
            retryable:
              type: boolean
              description: Whether the same request may succeed if it is sent again
            field:
              description: The path of the input at fault
              type: string
          required:
            - code
            - message
            - retryable
      required:
        - error
    CompareRequest:
      type: object
      properties:
        question:
          description: Optional when there is a reference
          type:
            - string
            - "null"
        messages:
          description: An OpenAI-style chat, in place of question
          anyOf:
            - type: array
              items:
                $ref: "#/components/schemas/Message"
            - type: "null"
        images:
          anyOf:
            - type: array
              items:
                type: string
                description: Base64 or a data URL; or a file path or URL under the roots and hosts that are listed
            - type: "null"
        reference:
          description: The right answer, or a list of acceptable answers
          anyOf:
            - anyOf:
                - type: string
                - type: number
                - type: array
                  items:
                    type:
                      - string
                      - number
            - type: "null"
        judge:
          description: A judge's name. By default the other fields select one
          type:
            - string
            - "null"
        options:
          description: "For `choice`: a list (A, B, ...), a letter-to-text map, or either as a JSON string"
          anyOf:
            - anyOf:
                - type: array
                  items:
                    type:
                      - string
                      - number
                      - "null"
                - type: object
                  propertyNames:
                    type: string
                  additionalProperties:
                    type:
                      - string
                      - number
                      - "null"
                - type: string
            - type: "null"
        kind:
          description: "For `calculation`: the kind of answer"
          anyOf:
            - type: string
              enum:
                - decimal
                - integer
                - date
                - gestational-age
            - type: "null"
        unit:
          description: "For `calculation`: the reference's unit"
          type:
            - string
            - "null"
        analyte:
          description: "For `calculation`: converts between mass and moles"
          type:
            - string
            - "null"
        tolerance:
          anyOf:
            - type: object
              properties:
                relative:
                  anyOf:
                    - type: number
                      minimum: 0
                    - type: "null"
                absolute:
                  anyOf:
                    - type: number
                      minimum: 0
                    - type: "null"
                min:
                  type:
                    - number
                    - "null"
                max:
                  type:
                    - number
                    - "null"
              additionalProperties: false
              description: "For `calculation`: one of {relative}, {absolute} and {min, max}"
            - type: "null"
        calculator:
          description: "For `calculation`: computes the reference"
          anyOf:
            - type: object
              properties:
                id:
                  type: string
                  minLength: 1
                inputs:
                  type: object
                  propertyNames:
                    type: string
                  additionalProperties: {}
              required:
                - id
                - inputs
              additionalProperties: false
            - type: "null"
        rubric:
          description: "For generative judges: weighted criteria, which then decide the reward"
          anyOf:
            - anyOf:
                - type: array
                  items:
                    anyOf:
                      - type: string
                      - type: object
                        properties:
                          criterion:
                            type: string
                          weight:
                            description: 1 by default. A negative weight marks a fault
                            anyOf:
                              - type: number
                                minimum: -1000000000
                                maximum: 1000000000
                              - type: "null"
                          points:
                            description: HealthBench's name for weight
                            anyOf:
                              - type: number
                                minimum: -1000000000
                                maximum: 1000000000
                              - type: "null"
                          tags:
                            description: Not read
                            anyOf:
                              - type: array
                                items:
                                  type: string
                              - type: "null"
                        required:
                          - criterion
                        additionalProperties: false
                - type: string
            - type: "null"
        reasoning_open:
          description: The prompt already opened the reasoning block
          type:
            - boolean
            - "null"
        response_a:
          type: string
        response_b:
          type: string
        explain:
          description: Also return the text that was judged, and a generative judge's reason
          type:
            - boolean
            - "null"
      required:
        - response_a
        - response_b
      additionalProperties: false
    CompareReply:
      type: object
      properties:
        judge:
          type: string
        version:
          type: string
        winner:
          type: string
          enum:
            - A
            - B
            - tie
        probability:
          type: number
          minimum: 0
          maximum: 1
          description: That A is better
        aspects:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: object
            properties:
              winner:
                type: string
                enum:
                  - A
                  - B
                  - tie
              probability:
                type: number
                minimum: 0
                maximum: 1
                description: That A is better
            required:
              - winner
              - probability
        warnings:
          type: array
          items:
            $ref: "#/components/schemas/Warning"
        decided_by_a:
          description: "From a cascade: the member that scored A"
          type: string
        decided_by_b:
          description: "From a cascade: the member that scored B"
          type: string
        reason:
          description: "With `explain`: a generative judge's reason"
          type: string
        reason_swapped:
          description: 'With `explain`: its reason when it saw B first, so that "A" in it means B'
          type: string
        judged_a:
          description: "With `explain`: the text of A that was judged"
          type: string
        judged_b:
          description: "With `explain`: the text of B that was judged"
          type: string
      required:
        - judge
        - version
        - winner
        - probability
        - aspects
        - warnings
    OpenRlhfRequest:
      type: object
      properties:
        query:
          type: array
          items:
            type: string
          description: Each prompt and its response, decoded together
        prompts:
          type: array
          items:
            type: string
        labels:
          anyOf:
            - type: array
              items:
                description: The reference; or case fields, as an object or a JSON string of one
            - type: "null"
      required:
        - query
        - prompts
      additionalProperties: {}
    SlimeRequest:
      type: object
      properties:
        prompt:
          anyOf:
            - type: string
            - type: array
              items:
                $ref: "#/components/schemas/Message"
        response:
          type: string
        label:
          description: The reference; or case fields, as an object or a JSON string of one
      required:
        - prompt
        - response
      additionalProperties: {}
    CalculatorSummary:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        specialty:
          type: string
        type:
          type: string
          enum:
            - formula
            - scale
        kind:
          type: string
          enum:
            - decimal
            - integer
            - date
            - gestational-age
        unit:
          type: string
        inputs:
          type: array
          items:
            type: string
      required:
        - id
        - name
        - specialty
        - type
        - kind
        - inputs
    Calculator:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        specialty:
          type: string
        type:
          type: string
          enum:
            - formula
            - scale
        kind:
          type: string
          enum:
            - decimal
            - integer
            - date
            - gestational-age
        unit:
          type: string
        inputs:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              label:
                type: string
              type:
                type: string
                enum:
                  - number
                  - boolean
                  - choice
                  - date
              required:
                type: boolean
              default:
                type:
                  - number
                  - boolean
                  - string
              unit:
                type: string
              other_units:
                description: Usual ones; any that converts is accepted
                type: array
                items:
                  type: string
              analyte:
                type: string
              range:
                description: Plausible values
                minItems: 2
                maxItems: 2
                type: array
                items:
                  type: number
              limits:
                description: Possible values; others are refused
                minItems: 2
                maxItems: 2
                type: array
                items:
                  type: number
              integer:
                type: boolean
              options:
                type: array
                items:
                  type: object
                  properties:
                    key:
                      type: string
                    label:
                      type: string
                    value:
                      type: number
                  required:
                    - key
                    - label
            required:
              - name
              - label
              - type
              - required
        variant:
          type: string
        citation:
          type: string
        analyte:
          type: string
        constraints:
          type: array
          items:
            type: string
        rule:
          type: array
          items:
            type: string
        examples:
          type: array
          items:
            type: object
            properties:
              inputs:
                type: object
                description: 'By name: a number in the listed unit, "106 µmol/L", {value, unit}, true or false, an
                  option, or a YYYY-MM-DD date'
              result:
                type:
                  - number
                  - string
              source:
                type: string
              cross_checked:
                type: boolean
            required:
              - inputs
              - result
              - source
              - cross_checked
      required:
        - id
        - name
        - specialty
        - type
        - kind
        - inputs
        - constraints
        - rule
        - examples
    Calculation:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
            - decimal
            - integer
            - date
            - gestational-age
        value:
          description: Unrounded; text for a date or gestational age
          type:
            - number
            - string
        unit:
          type: string
        analyte:
          type: string
        text:
          type: string
          description: Rounded, with its unit
        interpretation:
          type: string
        assumed:
          type: array
          items:
            type: string
          description: Inputs that were left out and took their default
        steps:
          type: array
          items:
            type: object
            properties:
              label:
                type: string
              working:
                type: string
              value:
                type:
                  - number
                  - boolean
                  - string
              unit:
                type: string
            required:
              - label
              - working
              - value
      required:
        - id
        - kind
        - value
        - text
        - assumed
        - steps
    CasesRequest:
      type: object
      properties:
        seed:
          default: 0
          description: the same seed gives the same cases
          anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: string
              minLength: 1
              maxLength: 200
        split:
          default: train
          description: the two never share a case, whatever the seeds
          type: string
          enum:
            - train
            - test
        ids:
          description: only these calculators; an id that ends in * is a prefix
          minItems: 1
          maxItems: 4096
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
        specialties:
          description: only calculators of these specialties
          minItems: 1
          maxItems: 4096
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
        type:
          description: only formulas, or only scales
          type: string
          enum:
            - formula
            - scale
        custom_only:
          default: false
          description: leave out the built-in calculators
          type: boolean
        mixed_units:
          default: false
          description: give values in other units than the rule's
          type: boolean
        multi_condition:
          default: false
          description: choose rules with several conditions, and values at their thresholds
          type: boolean
        distractors:
          default: false
          description: write a clinical note that also holds facts which do not count
          type: boolean
        rule_share:
          description: "the share of questions that show the rule (default: 0.25, and 1 without a citation)"
          type: number
          minimum: 0
          maximum: 1
        relative_tolerance:
          description: "for decimal answers (default: 0.05, or less where results lie close together)"
          type: number
          minimum: 0
          exclusiveMaximum: 1
        count:
          default: 10
          description: how many cases
          type: integer
          exclusiveMinimum: 0
          maximum: 9007199254740991
        offset:
          default: 0
          description: the index of the first case
          type: integer
          minimum: 0
          maximum: 1000000000000000
      additionalProperties: false
    CasesReply:
      type: object
      properties:
        version:
          type: string
          description: Equal versions and requests give equal cases
        cases:
          type: array
          items:
            type: object
            properties:
              question:
                type: string
              judge:
                type: string
                const: calculation
              reference:
                type: string
              kind:
                type: string
                enum:
                  - decimal
                  - integer
                  - date
                  - gestational-age
              unit:
                type: string
              analyte:
                type: string
              tolerance:
                type: object
                properties:
                  relative:
                    type: number
                  absolute:
                    type: number
            required:
              - question
              - judge
              - reference
              - kind
          description: Each is a /score body that lacks only `responses`
        details:
          type: array
          items:
            type: object
            properties:
              index:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              split:
                type: string
                enum:
                  - train
                  - test
              calculator:
                type: string
              inputs:
                type: object
                propertyNames:
                  type: string
                additionalProperties:
                  type:
                    - number
                    - boolean
                    - string
            required:
              - index
              - split
              - calculator
              - inputs
          description: Entry i says where case i came from
      required:
        - version
        - cases
        - details
