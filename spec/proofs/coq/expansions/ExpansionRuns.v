(* Replays a run that listings/expansions.cpp printed. Given the same answers, Expansions.v must ask
   the same questions in the same order, and return the same nodes of the run's graph. *)
From Coq Require Import ZArith List Bool.
From Truevec Require Import Form Expansions.
Import ListNotations.
Local Open Scope Z_scope.

(* A node is an operation's number, as in the listing, and then its operands. A graph lists
   different nodes, which count from 0. *)
Record listed_run := Run {
  run_tape : list tape_step;
  run_outputs : list nat;
  graph : list (list Z);
  questions : list (Z * Z * bool);
  results : list Z }.

Fixpoint are_same (a b : list Z) : bool :=
  match a, b with
  | [], [] => true
  | x :: a, y :: b => if x =? y then are_same a b else false
  | _, _ => false
  end.

(* A node that the graph lacks is -1, and then so is any that is made from it. *)
Fixpoint place (first : Z) (nodes : list (list Z)) (node : list Z) : Z :=
  match nodes with
  | [] => -1
  | each :: later => if are_same each node then first else place (Z.succ first) later node
  end.

Definition nodes_in (at_ : list Z -> Z) : arithmetic Z := {|
  constant m e := at_ [1; m; e]; not_known := at_ [2];
  plus a b := at_ [3; a; b]; minus a b := at_ [4; a; b];
  times a b := at_ [5; a; b]; over a b := at_ [6; a; b];
  negated a := at_ [7; a]; size a := at_ [8; a]; root a := at_ [9; a];
  select_less a b x y := at_ [10; a; b; x; y] |}.

(* formula::Op *)
Definition number_of (step : tape_step) : Z :=
  match step with
  | TInput => 0 | TConstant _ => 1 | TAdd _ _ => 2 | TSubtract _ _ => 3 | TSlack _ _ => 4
  | TNegate _ => 5 | TAbs _ => 6 | TMultiply _ _ => 7 | TDivide _ _ => 8 | TRoot _ => 9
  | TOneIfZero _ => 10
  end.

Definition pair_in (at_ : list Z -> Z) (step : tape_step) (a b : Z * Z * Z) : Z * Z * Z :=
  let '((a1, a2, a3), (b1, b2, b3)) := (a, b) in
  let part i := at_ [11; number_of step; i; a1; a2; a3; b1; b2; b3] in (part 0, part 1, part 2).

Definition replay (A : Type) := list (Z * Z * bool) -> option (A * list (Z * Z * bool)).

Definition as_listed : branching Z replay := {|
  give _ a := fun coming => Some (a, coming);
  bind _ _ first next := fun coming =>
    match first coming with Some (a, later) => next a later | None => None end;
  any_less a b := fun coming =>
    match coming with
    | (c, d, answer) :: later => if (a =? c) && (b =? d) then Some (answer, later) else None
    | [] => None
    end |}.

Definition is_modelled (run : listed_run) : bool :=
  let at_ := place 0 (graph run) in
  match @expand Z (nodes_in at_) replay as_listed (pair_in at_) (fun a b => at_ [12; a; b])
          (run_tape run) (run_outputs run) (fun i => at_ [0; Z.of_nat i]) (questions run) with
  | Some (outputs, []) =>
      are_same (flat_map (fun '(high, low, bound, special) => [high; low; bound; special]) outputs)
        (results run)
  | _ => false
  end.
