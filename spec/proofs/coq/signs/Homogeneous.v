(* A homogeneous polynomial in its leaves, as in src/formula/leaves.hpp, and when it is zero. *)
From Coq Require Import Reals ZArith Bool List Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import Formula Expression Contract Values AnyMode BitPatterns.
Import ListNotations.
Open Scope R_scope.

Inductive polynomial :=
| One (i : nat) | Two (subtracts : bool) (i j : nat)
| Terms (subtracts : bool) (a b : polynomial)
| Factors (is_rounded : bool) (a b : polynomial).

Fixpoint formula_of (p : polynomial) : formula :=
  match p with
  | One i => Argument i
  | Two s i j => (if s then Difference else Sum) (Argument i) (Argument j)
  | Terms s a b => (if s then Difference else Sum) (formula_of a) (formula_of b)
  | Factors _ a b => Product (formula_of a) (formula_of b)
  end.

Fixpoint expr_of (p : polynomial) : expr :=
  match p with
  | One i => Input i
  | Two s i j => (if s then Sub else Add) (Input i) (Input j)
  | Terms s a b => (if s then Sub else Add) (expr_of a) (expr_of b)
  | Factors r a b => Times r (expr_of a) (expr_of b)
  end.

Definition sum_of (s : bool) (a b : polynomial) : polynomial :=
  match a, b with One i, One j => Two s i j | _, _ => Terms s a b end.

(* A guess, which its users check with expr_of. *)
Fixpoint polynomial_of (e : expr) : polynomial :=
  match e with
  | Input i => One i
  | Sub a (Const _ _) => polynomial_of a
  | Add a b => sum_of false (polynomial_of a) (polynomial_of b)
  | Sub a b => sum_of true (polynomial_of a) (polynomial_of b)
  | Times r a b => Factors r (polynomial_of a) (polynomial_of b)
  | _ => One 0
  end.

Definition negated_if (s : bool) (x : R) : R := if s then - x else x.

Fixpoint exactly (x : nat -> R) (p : polynomial) : R :=
  match p with
  | One i => x i
  | Two s i j => x i + negated_if s (x j)
  | Terms s a b => exactly x a + negated_if s (exactly x b)
  | Factors _ a b => exactly x a * exactly x b
  end.

Fixpoint degree (p : polynomial) : nat :=
  match p with Terms _ a _ => degree a | Factors _ a b => degree a + degree b | _ => 1 end.

Fixpoint is_homogeneous (p : polynomial) : bool :=
  match p with
  | Terms _ a b => (degree a =? degree b)%nat && (is_homogeneous a && is_homogeneous b)
  | Factors _ a b => is_homogeneous a && is_homogeneous b
  | _ => true
  end.

Fixpoint inputs_of (p : polynomial) : list nat :=
  match p with
  | One i => [i]
  | Two _ i j => [i; j]
  | Terms _ a b | Factors _ a b => inputs_of a ++ inputs_of b
  end.

Definition is_finite_on (input : nat -> value) (p : polynomial) : Prop :=
  Forall (fun i => is_finite_value (input i) = true) (inputs_of p).

Definition slack_of (p : polynomial) : formula := Slack (formula_of p) (Whole 0).

Lemma degree_positive p : (1 <= degree p)%nat.
Proof. induction p; cbn; lia. Qed.

Lemma same_on_inputs one other p : Forall (fun i => one i = other i) (inputs_of p) ->
  exact_value one (formula_of p) = exact_value other (formula_of p).
Proof.
  induction p; cbn [inputs_of]; rewrite ?Forall_app, ?Forall_cons_iff; intros [];
    try destruct subtracts; cbn; f_equal; tauto.
Qed.

Lemma polynomial_is_finite input p : is_finite_on input p ->
  exists s, exact_value input (formula_of p) = Finite (exactly (reals input) p) s.
Proof.
  unfold is_finite_on, reals.
  induction p; cbn [inputs_of]; rewrite ?Forall_app, ?Forall_cons_iff; intros [A B].
  - eexists. apply finite_parts, A.
  - destruct B as [B _], subtracts; cbn; destruct (input i), (input j); try easy; now eexists.
  - destruct (IHp1 A) as [? E1], (IHp2 B) as [? E2], subtracts; cbn; rewrite E1, E2; now eexists.
  - destruct (IHp1 A) as [? E1], (IHp2 B) as [? E2]. cbn. rewrite E1, E2. now eexists.
Qed.

Lemma slack_is_finite input p : is_finite_on input p ->
  exists s, exact_value input (slack_of p) = Finite (exactly (reals input) p) s.
Proof.
  intros [s E]%polynomial_is_finite. cbn [slack_of exact_value]. rewrite E. unfold v_slack. cbn.
  case Req_bool_spec; [intros -> | rewrite Ropp_0, Rplus_0_r]; now eexists.
Qed.

Lemma polynomial_on_grid x grid p : is_homogeneous p = true ->
  Forall (fun i => is_multiple grid (x i)) (inputs_of p) ->
  is_multiple (Z.of_nat (degree p) * grid) (exactly x p).
Proof.
  assert (Sum : forall k s a b, is_multiple k a -> is_multiple k b ->
                                is_multiple k (a + negated_if s b)).
  { intros k s a b [m ->] [n ->]. exists (m + cond_Zopp s n)%Z.
    rewrite plus_IZR. destruct s; cbn; rewrite ?opp_IZR; ring. }
  induction p; cbn [inputs_of is_homogeneous degree exactly];
    rewrite ?Forall_app, ?Forall_cons_iff, ?andb_true_iff, ?Nat.eqb_eq, ?Z.mul_1_l; intros H [A B].
  - easy.
  - now apply Sum.
  - destruct H as [E H]. apply Sum; [| rewrite E]; tauto.
  - destruct (IHp1 (proj1 H) A) as [m ->], (IHp2 (proj2 H) B) as [n ->].
    exists (m * n)%Z.
    rewrite Nat2Z.inj_add, Z.mul_add_distr_r, bpow_plus, mult_IZR. ring.
Qed.

(* The comparisons of is_flat. *)
Inductive agreement := Same (i first : nat) | Both (a b : agreement).

Fixpoint agree (input : nat -> value) (c : agreement) : bool :=
  match c with
  | Same i j => same_bits (input i) (input j)
  | Both a b => agree input a && agree input b
  end.

Fixpoint stand_in (c : agreement) (i : nat) : nat :=
  match c with
  | Same j first => if (i =? j)%nat then first else i
  | Both a b => stand_in b (stand_in a i)
  end.

Fixpoint vanishes (c : agreement) (p : polynomial) : bool :=
  match p with
  | One _ => false
  | Two s i j => s && (stand_in c i =? stand_in c j)%nat
  | Terms _ a b => vanishes c a && vanishes c b
  | Factors _ a b => vanishes c a || vanishes c b
  end.

Lemma stand_in_is_equal input c : agree input c = true ->
  forall i, reals input (stand_in c i) = reals input i.
Proof.
  induction c as [j first | a IHa b IHb]; cbn; intros [A B]%andb_prop i.
  - case Nat.eqb_spec; [intros -> | easy]. revert A. unfold reals.
    destruct (input j), (input first); try easy. cbn. now case Req_bool_spec.
  - now rewrite IHb, IHa.
Qed.

Lemma flat_is_zero input c p : agree input c = true -> vanishes c p = true ->
  exactly (reals input) p = 0.
Proof.
  intros Agree. induction p; cbn; rewrite ?andb_true_iff, ?orb_true_iff, ?Nat.eqb_eq; try easy.
  - intros [-> E]. rewrite <- (stand_in_is_equal _ _ Agree i), E, stand_in_is_equal by easy.
    apply Rplus_opp_r.
  - intros [->%IHp1 ->%IHp2]. destruct subtracts; cbn; ring.
  - intros [->%IHp1 | ->%IHp2]; ring.
Qed.
